package dev.arbitro.game.poker.keypad;

import static dev.arbitro.game.poker.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.Request;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.DealPicture;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Deals the tapped cards to two players, or as many more as are asked for, and then to the board.
 *
 * @param seats for a deal that was begun by typing, each player's name and any chips: {@code Anna:50}
 */
record TableKeypad(CardCommand command, Variant game, int players, List<String> seats, List<Card> cards, WildKeys wilds)
        implements Keypad {
    static final String ONE_MORE_PLAYER = "vs";

    /** Begins the tap that gives one of the seats. It has no key to see. */
    static final String SEAT = "seat:";

    private static final Pattern NAME_AND_CHIPS =
            Pattern.compile(SEAT + "\\p{L}[\\p{L}\\d]{0,23}(?::\\p{Sc}?[\\d.]{1,12})?");

    /** The Italian deck of a table of six, which holds the cards of any smaller one. */
    private static final Deck ITALIAN_DECK = Deck.cutFor(6);

    static Keypad of(CardCommand command, Variant game) {
        return new TableKeypad(command, game, PokerRules.MIN_PLAYERS, List.of(), List.of(), WildKeys.NONE);
    }

    @Override
    public Optional<Keypad> after(String key) {
        Optional<WildKeys> changed = wilds.after(key, deck()).filter(unused -> game.takesWilds());
        if (changed.isPresent() || wilds.isChoosing()) {
            return changed.map(others -> new TableKeypad(command, game, players, seats, cards, others));
        }
        if (key.equals(ONE_MORE_PLAYER)) {
            boolean hasRoom = players < PokerRules.MAX_PLAYERS && places() + game.minCards() <= deck().size();
            return hasRoom && board().isEmpty()
                    ? Optional.of(new TableKeypad(command, game, players + 1, seats, cards, wilds))
                    : Optional.empty();
        }
        if (seats.size() < players && NAME_AND_CHIPS.matcher(key).matches()) {
            List<String> more = Stream.concat(seats.stream(), Stream.of(key.substring(SEAT.length())))
                    .toList();
            return Optional.of(new TableKeypad(command, game, players, more, cards, wilds));
        }
        return CardKeys.find(key, deck(), game.takesWilds(), cards)
                .filter(unused -> cards.size() < places())
                .map(card -> Stream.concat(cards.stream(), Stream.of(card)).toList())
                .map(more -> new TableKeypad(command, game, players, seats, more, wilds));
    }

    @Override
    public String text() {
        String hands = IntStream.range(0, players).mapToObj(this::holding).collect(Collectors.joining(" vs "));
        return hands + (board().isEmpty() ? "" : " board:" + CardNames.typed(board())) + " game:" + Ids.of(game)
                + largerDeck()
                + wilds.options().stream().map(word -> " " + word).collect(Collectors.joining());
    }

    @Override
    public Progress progress() {
        if (cards.size() < holeCards() || !command.boardSizes(game).contains(board().size())) {
            return Progress.UNFINISHED;
        }
        return !board().isEmpty() && board().size() == boardPlaces() ? Progress.FINISHED : Progress.MAY_FINISH;
    }

    @Override
    public Reply page(Request request) {
        int seat = cards.size() / game.minCards();
        List<DealPicture.Row> rows = new ArrayList<>();
        for (int other = 0; other < players; other++) {
            rows.add(new DealPicture.Row(
                    WORDS.say("table.player", other + 1), hand(other), game.minCards(), other == seat));
        }
        if (boardPlaces() > 0) {
            rows.add(new DealPicture.Row(
                    WORDS.say(game.hasBoard() ? "table.board" : "table.vela"),
                    board(),
                    boardPlaces(),
                    seat >= players));
        }
        Text question = seat < players
                ? WORDS.say("table.ask-player", seat + 1)
                : WORDS.say(
                        game.hasBoard() ? "table.ask-board" : boardPlaces() > 0 ? "table.ask-vela" : "table.ask-done");
        Reply.Builder page = Reply.titled(wilds.questionOr(
                        cards.isEmpty()
                                ? question
                                : WORDS.say("table.after", CardNames.of(cards.get(cards.size() - 1)), question)))
                .paragraph(hints())
                .picture(question, new DealPicture(rows));
        Action player = Keys.on(this, WORDS.say("key.player"), ONE_MORE_PLAYER);
        return CardKeys.addTo(page, this, deck(), game.takesWilds())
                .actions(game.takesWilds() ? List.of(player, wilds.key()) : List.of(player))
                .build();
    }

    /** The cards stand between the name and the chips. */
    private String holding(int seat) {
        String held = CardNames.typed(hand(seat));
        return seat < seats.size() ? seats.get(seat).replaceFirst("(?=:|$)", ":" + held) : held;
    }

    private List<Text> hints() {
        List<Text> hints = new ArrayList<>(wilds.lines());
        if (board().isEmpty()) {
            hints.add(WORDS.say("table.hint.players"));
        }
        if (command == CardCommand.ODDS) {
            hints.add(WORDS.say("table.hint.odds"));
        }
        return hints;
    }

    /** A card below the usual Italian deck shows that this table cut it lower. */
    private String largerDeck() {
        return cards.stream()
                .min(Comparator.comparing(Card::rank))
                .filter(lowest -> !game.forTableOf(players).deck().has(lowest))
                .map(lowest -> " lowest:" + lowest.rank().value())
                .orElse("");
    }

    private Deck deck() {
        return game.tableCutsDeck() ? ITALIAN_DECK : game.forTableOf(players).deck();
    }

    private int holeCards() {
        return players * game.minCards();
    }

    private int places() {
        return holeCards() + boardPlaces();
    }

    private int boardPlaces() {
        return game == Variant.TELESINA ? 1 : game.boardCards();
    }

    private List<Card> hand(int seat) {
        return slice(seat * game.minCards(), (seat + 1) * game.minCards());
    }

    private List<Card> board() {
        return slice(holeCards(), cards.size());
    }

    private List<Card> slice(int from, int to) {
        return cards.subList(Math.min(from, cards.size()), Math.min(to, cards.size()));
    }
}
