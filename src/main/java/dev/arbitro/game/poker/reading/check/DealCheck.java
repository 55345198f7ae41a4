package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealOptions;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.group.Pile.Role;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.reading.query.PlayerRange;
import dev.arbitro.game.poker.reading.query.Price;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.odds.PotOdds;
import dev.arbitro.game.poker.rules.odds.RangeDeal;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.MoneyFormat;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes the parts of {@code /showdown} or {@code /odds} into a query, or refuses them with their first fault. */
public final class DealCheck {

    private static final int FLOP_CARDS = 3;

    private final CardCommand command;
    private final DealParts parts;
    private final Input input;
    private final Request request;
    private final Faults faults = new Faults();
    private final Dealer dealer;
    private final IdentityHashMap<Pile, List<Card>> dealt = new IdentityHashMap<>();
    private final IdentityHashMap<Pile, Range> ranges = new IdentityHashMap<>();

    public DealCheck(CardCommand command, DealParts parts, Input input, Request request) {
        this.command = command;
        this.parts = parts;
        this.input = input;
        this.request = request;
        this.dealer = new Dealer(parts, request.language(), pile -> Optional.of(Places.where(pile, request)));
    }

    public DealQuery query() {
        GameCheck game = new GameCheck(parts.options(), request.settings());
        SeatCheck seats = new SeatCheck(command, parts, input, request, faults);
        PokerRules plain = game.rules(parts.game(), parts.seats().size(), faults);
        boolean isGameKnown =
                parts.options().gameWord().isEmpty() || parts.options().game().isPresent();

        parts.piles().forEach(pile -> deal(pile, isGameKnown ? plain.deck() : Deck.FULL));
        PokerRules rules = parts.isStakesAlone()
                ? plain
                : new WildCheck(parts, dealer, input, request.settings(), faults).applyTo(plain);
        seats.run();
        if (isGameKnown && !parts.isStakesAlone()) {
            new CountCheck(command, parts, rules, input, request, faults).run();
        }
        String example =
                parts.isStakesAlone() ? "example.stakes" : "example." + Ids.of(command) + "." + Ids.of(rules.variant());
        faults.throwFirst(refusal -> refusal.withRepairs(() -> game.largerDeck(rules, parts.pieces(), input))
                .withExample(WORDS.say(example).plain(request.language())));

        List<Player> players = new ArrayList<>();
        List<PlayerRange> held = new ArrayList<>();
        for (Pile seat : parts.seats()) {
            String name = SeatCheck.nameOf(seat, players.size());
            players.add(new Player(
                    name, seat.isFolded() ? List.of() : cardsOf(seat), seats.stakeOf(seat), seat.isFolded()));
            if (ranges.containsKey(seat)) {
                held.add(new PlayerRange(name, ranges.get(seat)));
            }
        }
        List<Card> dead = new ArrayList<>();
        parts.piles().stream()
                .filter(pile -> pile.role() == Role.DEAD || pile.isFolded())
                .forEach(pile -> dead.addAll(cardsOf(pile)));
        DealQuery query = new DealQuery(
                rules,
                players,
                held,
                board(this::cardsOf),
                parts.reruns().stream()
                        .sorted(Comparator.comparing(Pile::role))
                        .map(this::cardsOf)
                        .toList(),
                dead,
                command == CardCommand.SHOWDOWN
                        ? new MoneyCheck(parts, input, request.settings()).money()
                        : Optional.empty(),
                priceIn(parts),
                parts.options().game().isEmpty(),
                game.guessesDeck(rules),
                !parts.options().details().isEmpty(),
                rules.variant().order().seesSuits() ? dealer.assumptions(!held.isEmpty()) : List.of());
        if (isGameKnown) {
            requireDealOfRanges(query);
        }
        return query;
    }

    /** Empty unless both a pot and a bet were typed. */
    public static Optional<Price> priceIn(DealParts parts) {
        DealOptions options = parts.options();
        return options.bet()
                .get()
                .flatMap(bet -> options.pot()
                        .get()
                        .map(pot -> new Price(
                                new PotOdds(new Money(pot.cents()), new Money(bet.cents()), options.isBetInPot()),
                                new MoneyFormat(pot.currency().isEmpty() ? bet.currency() : pot.currency()))));
    }

    private void deal(Pile pile, Deck deck) {
        if (command == CardCommand.ODDS && Range.isPlayedIn(parts.game()) && pile.isShowing() && pile.mayBeRange()) {
            ranges.put(pile, dealer.range(pile, faults));
            return;
        }
        List<TypedCard> cards = pile.cards();
        dealt.put(pile, dealer.deal(pile, cards.subList(repeatedCards(pile), cards.size()), deck, faults));
        if (!pile.hasSuits()) {
            checkWithoutSuits(pile);
        }
    }

    /** A further board of five may begin with the cards of the first, which are not dealt again. One at least must be new. */
    private int repeatedCards(Pile pile) {
        if (!pile.role().isRerun() || pile.size() != Hand.SIZE) {
            return 0;
        }
        List<TypedCard> first = board(Pile::cards);
        int shared = 0;
        while (shared < Math.min(first.size(), Hand.SIZE - 1)
                && isSame(first.get(shared), pile.cards().get(shared))) {
            shared++;
        }
        return shared;
    }

    private boolean isSame(TypedCard one, TypedCard other) {
        if (one.isJoker() || other.isJoker()) {
            return one.isJoker() && other.isJoker();
        }
        return (one.hasSuit() && other.hasSuit())
                ? dealer.read(one).equals(dealer.read(other))
                : (one.rank() == other.rank() && one.hasSuit() == other.hasSuit());
    }

    /** Only a showdown can do without suits. */
    private void checkWithoutSuits(Pile pile) {
        Word word = pile.cardsWord();
        if (parts.game() == Variant.BADUGI) {
            faults.add(CardError.BAD_CARD, word.position(), "card.badugi-suits");
        } else if (command == CardCommand.SHOWDOWN) {
            pile.pieces().stream()
                    .filter(piece -> piece.range().isPresent())
                    .forEach(range -> faults.add(Refusal.of(
                                    CardError.BAD_CARD,
                                    word.position(),
                                    WORDS.say("range.showdown", range.word().quoted()))
                            .withRepair(() -> Fix.of("/odds " + input.text()))));
        } else if (pile.isShowing() && pile.mayBeRange()) {
            Text reason = WORDS.say("range.holdem-only", word.quoted(), PokerWords.game(parts.game()));
            faults.add(Refusal.of(CardError.BAD_CARD, word.position(), reason)
                    .withRepairs(() -> parts
                            .options()
                            .gameWord()
                            .map(game ->
                                    Fix.choice(PokerWords.game(Variant.HOLDEM), input.replacing(game, "game:holdem")))
                            .stream()
                            .toList()));
        } else {
            faults.add(CardError.BAD_CARD, word.position(), "card.needs-suits", word.quoted());
        }
    }

    /** The streets in their order, however they were typed. */
    private <T> List<T> board(Function<Pile, List<T>> cards) {
        List<T> board = new ArrayList<>();
        List<Pile> streets = parts.streets();
        streets.sort(Comparator.comparing(Pile::role));
        for (Pile street : streets) {
            board.addAll(
                    street.role() == Role.TURN ? Math.min(FLOP_CARDS, board.size()) : board.size(),
                    cards.apply(street));
        }
        return board;
    }

    private List<Card> cardsOf(Pile pile) {
        return dealt.getOrDefault(pile, List.of());
    }

    /** Refuses at the first range that the known cards and the ranges before it leave no hand of. */
    private void requireDealOfRanges(DealQuery query) {
        if (ranges.isEmpty() || query.rangeDeal().isPossible()) {
            return;
        }
        List<Card> known = new ArrayList<>(query.dead());
        query.players().forEach(player -> known.addAll(player.cards()));
        List<Range> soFar = new ArrayList<>();
        RangeDeal deal = new RangeDeal(query.rules(), soFar, query.board(), known);
        do {
            soFar.add(query.ranges().get(soFar.size()).range());
        } while (soFar.size() < ranges.size() && deal.isPossible());
        Word range = parts.seats().stream()
                .filter(ranges::containsKey)
                .toList()
                .get(soFar.size() - 1)
                .cardsWord();
        boolean isBlocked = soFar.get(soFar.size() - 1).dealtFrom(deal.stock()).isEmpty();
        throw Refusal.of(
                        CardError.DUPLICATE_CARD,
                        range.position(),
                        WORDS.say(isBlocked ? "range.blocked" : "range.no-deal", range.quoted()))
                .toException();
    }
}
