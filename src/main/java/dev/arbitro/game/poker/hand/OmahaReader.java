package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.parsing.GameOptions;
import dev.arbitro.game.poker.parsing.LooseCards;
import dev.arbitro.game.poker.parsing.Term;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Reads a lone Omaha hand for {@code /poker}: a player's cards, and a board with a label. */
final class OmahaReader {
    private static final int FLOP_CARDS = 3;

    private final Input input;
    private final Request request;
    private final LooseCards typed;
    private final GameOptions options = new GameOptions(List.of(Variant.values()));
    private final FirstRefusal faults = new FirstRefusal();
    private final List<Card> own = new ArrayList<>();
    private final List<Card> board = new ArrayList<>();

    OmahaReader(Input input, Request request, LooseCards typed) {
        this.input = input;
        this.request = request;
        this.typed = typed;
        Iterator<Card> cards = typed.cards().iterator();
        boolean isAfterLabel = false;
        for (Term term : typed.terms()) {
            if (GameOptions.isAboutGame(term)) {
                faults.attempt(() -> options.take(term));
            } else if (term instanceof Term.Cards piece) {
                boolean joinsBoard = isAfterLabel && !startsHand();
                piece.run().cards().forEach(card -> (joinsBoard ? board : own).add(cards.next()));
                isAfterLabel = joinsBoard;
            } else {
                isAfterLabel = term instanceof Term.Label;
            }
        }
    }

    /** Empty unless Omaha is named, or is the chat's game and the cards fit it. */
    Optional<Ruling> ruling() {
        Optional<Variant> chats = request.settings().find(GameOptions.GAME).filter(this::fits);
        return options.named()
                .or(() -> chats)
                .filter(game -> game.selection() == Selection.TWO_AND_THREE)
                .map(this::judge);
    }

    /** Where the board is typed first, the hand starts after its fifth card, or where only a hand's worth is left. */
    private boolean startsHand() {
        boolean leavesOnlyAHand = typed.cards().size() - board.size() == Variant.OMAHA.minCards();
        return own.isEmpty() && (board.size() >= Hand.SIZE || (board.size() >= FLOP_CARDS && leavesOnlyAHand));
    }

    private boolean fits(Variant game) {
        return holdsAHand(game) && hasABoard();
    }

    private boolean holdsAHand(Variant game) {
        return own.size() >= game.minCards() && own.size() <= game.maxCards();
    }

    private boolean hasABoard() {
        return board.size() >= FLOP_CARDS && board.size() <= Hand.SIZE;
    }

    private Ruling judge(Variant game) {
        PokerRules rules = options.rules(game, PokerRules.MIN_PLAYERS, request.settings(), faults);
        typed.check(input, GameOptions::isAboutGame, faults);
        typed.reader().checkDealtFrom(rules.deck(), faults);
        if (board.isEmpty()) {
            faults.add(Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("omaha.no-board"))
                    .withRepairs(() -> withBoardLabel(rules)));
        } else if (!fits(game)) {
            faults.add(
                    Refusal.of(CardError.CARD_COUNT, input.end(), WORDS.say("omaha.count", own.size(), board.size())));
        }
        faults.throwFirst(
                refusal -> refusal.withExample(WORDS.say("example.poker.omaha").plain(request.language())));
        List<Text> assumptions = new ArrayList<>(typed.reader().assumptions());
        if (options.named().isEmpty()) {
            assumptions.add(WORDS.say("assumed.game.setting", PokerWords.game(game)));
        }
        return new OmahaRuling(rules, List.copyOf(own), List.copyOf(board), assumptions);
    }

    /** The first four cards are the likeliest to be the hand. */
    private List<Fix> withBoardLabel(PokerRules rules) {
        int held = rules.variant().minCards();
        return own.size() < held + FLOP_CARDS
                ? List.of()
                : List.of(Fix.of(OmahaRuling.text(rules, own.subList(0, held), own.subList(held, own.size()))));
    }
}
