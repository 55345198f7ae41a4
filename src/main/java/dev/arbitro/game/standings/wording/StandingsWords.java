package dev.arbitro.game.standings.wording;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.log.League;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;

/** The wording of the standings and the players. */
public final class StandingsWords {

    public static final Bundle WORDS = Bundle.of(StandingsWords.class, "messages");

    private StandingsWords() {}

    /** The sentence about games or, in a league for money, about nights. */
    public static Text say(League league, String key, Object... arguments) {
        return WORDS.say(league.isForMoney() ? key + ".money" : key, arguments);
    }

    public static Refusal refusal(ErrorCode code, int position, String key, Object... arguments) {
        return Refusal.of(code, position, WORDS.say(key, arguments));
    }

    /** A button with the label {@code button.KEY}. */
    public static Action button(String key, String change) {
        return new Action(WORDS.say("button." + key), change);
    }
}
