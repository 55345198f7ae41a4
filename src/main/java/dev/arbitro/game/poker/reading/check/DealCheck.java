package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealOptions;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.odds.RangeDeal;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the parts of {@code /showdown} or {@code /odds} into a query, or refuses them with their first fault. */
public final class DealCheck {

    private static final int FLOP_CARDS = 3;

    private final DealParts parts;
    private final Faults faults = new Faults();
    private final Dealer dealer;
    private final MoneyCheck chips;
    private final List<Player> players = new ArrayList<>();
    private final Map<String, Range> ranges = new HashMap<>();
    private final Map<Role, List<Card>> dealt = new EnumMap<>(Role.class);

    public DealCheck(DealParts parts) {
        this.parts = parts;
        dealer = new Dealer(parts, faults);
        chips = new MoneyCheck(parts, faults);
    }

    public DealQuery query() {
        DealOptions options = parts.options();
        GameCheck game = new GameCheck(options, parts.request().settings());
        PokerRules plain = game.rules(parts.game(), parts.seats().size(), faults);
        boolean isGameKnown = options.gameWord().isEmpty() || options.game().isPresent();
        parts.piles().forEach(pile -> deal(pile, isGameKnown ? plain.deck() : Deck.FULL));
        PokerRules rules = parts.isStakesAlone() ? plain : new WildCheck(parts, dealer, faults).applyTo(plain);
        new SeatCheck(parts, faults).run();
        chips.checkStakes();
        if (isGameKnown && !parts.isStakesAlone()) {
            new CountCheck(parts, rules, faults).run();
        }
        String example = parts.isStakesAlone() ? "stakes" : Ids.of(parts.command()) + "." + Ids.of(rules.variant());
        faults.throwFirst(refusal -> refusal.withRepairs(() -> game.largerDeck(rules, parts))
                .withExample(
                        WORDS.say("example." + example).plain(parts.request().language())));

        DealQuery query = new DealQuery(
                rules,
                players,
                ranges,
                board(this::dealtTo),
                Stream.of(Role.BOARD2, Role.BOARD3)
                        .filter(dealt::containsKey)
                        .map(this::dealtTo)
                        .toList(),
                dealtTo(Role.DEAD),
                chips.money(),
                chips.price(Optional.empty()),
                options.game().isEmpty(),
                game.guessesDeck(rules),
                options.has(CardWord.DETAILS),
                rules.variant().order().seesSuits() ? dealer.assumptions(!ranges.isEmpty()) : List.of());
        if (isGameKnown && !ranges.isEmpty() && !query.rangeDeal().isPossible()) {
            throw noDealOfRanges(query).toException();
        }
        return query;
    }

    private void deal(Pile pile, Deck deck) {
        String name = SeatCheck.nameOf(pile, players.size());
        List<Card> cards = List.of();
        if (parts.command() == CardCommand.ODDS
                && Range.isPlayedIn(parts.game())
                && pile.isShowing()
                && pile.mayBeRange()) {
            ranges.put(name, dealer.range(pile));
        } else {
            cards = dealer.deal(pile, repeatedCards(pile), deck);
            checkSuits(pile);
        }
        dealt.computeIfAbsent(pile.isFolded() ? Role.DEAD : pile.role(), unused -> new ArrayList<>())
                .addAll(cards);
        if (pile.role() == Role.SEAT) {
            players.add(new Player(name, pile.isFolded() ? List.of() : cards, chips.stakeOf(pile), pile.isFolded()));
        }
    }

    /** A further board of five may begin with the cards of the first, which are not dealt again. One at least must be new. */
    private int repeatedCards(Pile pile) {
        if (!pile.role().isRerun() || pile.size() != Hand.SIZE) {
            return 0;
        }
        List<TypedCard> first = board(role -> parts.piles().stream()
                .filter(street -> street.role() == role)
                .flatMap(street -> street.cards().stream())
                .toList());
        List<TypedCard> again = pile.cards();
        int shared = 0;
        while (shared < Math.min(first.size(), Hand.SIZE - 1) && isSame(first.get(shared), again.get(shared))) {
            shared++;
        }
        return shared;
    }

    private boolean isSame(TypedCard one, TypedCard other) {
        return (one.isJoker() || other.isJoker())
                ? one.isJoker() == other.isJoker()
                : one.everyCard(dealer.notation()).equals(other.everyCard(dealer.notation()));
    }

    /** Only a showdown can do without suits. */
    private void checkSuits(Pile pile) {
        if (pile.hasSuits()) {
            return;
        }
        Word word = pile.cardsWord();
        Input input = parts.input();
        if (parts.game() == Variant.BADUGI) {
            faults.add(CardError.BAD_CARD, word.position(), "card.badugi-suits");
        } else if (parts.command() == CardCommand.SHOWDOWN) {
            for (Cards piece : pile.pieces()) {
                if (piece.range().isPresent()) {
                    Text reason = WORDS.say("range.showdown", piece.word().quoted());
                    faults.add(Refusal.of(CardError.BAD_CARD, word.position(), reason)
                            .withRepair(() -> Fix.of("/odds " + input.text())));
                }
            }
        } else if (pile.isShowing() && pile.mayBeRange()) {
            Text reason = WORDS.say("range.holdem-only", word.quoted(), PokerWords.game(parts.game()));
            List<Fix> holdem = parts.options().gameWord().stream()
                    .map(game -> Fix.choice(PokerWords.game(Variant.HOLDEM), input.replacing(game, "game:holdem")))
                    .toList();
            faults.add(Refusal.of(CardError.BAD_CARD, word.position(), reason).withRepairs(() -> holdem));
        } else {
            faults.add(CardError.BAD_CARD, word.position(), "card.needs-suits", word.quoted());
        }
    }

    /** The streets in their order, however they were typed. */
    private static <T> List<T> board(Function<Role, List<T>> street) {
        List<T> board = new ArrayList<>(street.apply(Role.BOARD));
        board.addAll(Math.min(FLOP_CARDS, board.size()), street.apply(Role.TURN));
        board.addAll(street.apply(Role.RIVER));
        return board;
    }

    private List<Card> dealtTo(Role role) {
        return dealt.getOrDefault(role, List.of());
    }

    /** It stands at the first range that the known cards and the ranges before it leave no hand of. */
    private Refusal noDealOfRanges(DealQuery query) {
        List<Card> known = new ArrayList<>(query.dead());
        known.addAll(dealtTo(Role.SEAT));
        List<Range> soFar = new ArrayList<>();
        RangeDeal deal = new RangeDeal(query.rules(), soFar, query.board(), known);
        int seat = -1;
        while (soFar.isEmpty() || (soFar.size() < ranges.size() && deal.isPossible())) {
            query.rangeOf(players.get(++seat)).ifPresent(soFar::add);
        }
        Word range = parts.seats().get(seat).cardsWord();
        boolean isBlocked = soFar.get(soFar.size() - 1).dealtFrom(deal.stock()).isEmpty();
        return Faults.of(
                CardError.DUPLICATE_CARD,
                range.position(),
                isBlocked ? "range.blocked" : "range.no-deal",
                range.quoted());
    }
}
