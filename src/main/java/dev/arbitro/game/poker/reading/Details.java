package dev.arbitro.game.poker.reading;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import java.util.Optional;

/** The word that asks for the long working, and the button that adds or removes it. */
public final class Details {
    static final String WORD = "details";

    private static final String ON = "details:on";
    private static final String OFF = "details:off";

    private Details() {}

    /** Outside a chat there is no button to press, so nothing is held back. */
    public static boolean areShown(DealQuery table, Request request) {
        return table.asksDetails() || !request.inChat();
    }

    public static Action button(DealQuery table) {
        return table.asksDetails()
                ? new Action(WORDS.say("button.less"), OFF)
                : new Action(WORDS.say("button.details"), ON);
    }

    /** Empty for any other change. */
    public static Optional<String> amend(Input line, String change) {
        return switch (change) {
            case ON -> Optional.of(removedFrom(line) + " " + WORD);
            case OFF -> Optional.of(removedFrom(line));
            default -> Optional.empty();
        };
    }

    public static String removedFrom(Input line) {
        return line.without(new DealReader(CardCommand.ODDS, Request.outsideChat(Language.EN))
                .sketch(line)
                .options()
                .details());
    }
}
