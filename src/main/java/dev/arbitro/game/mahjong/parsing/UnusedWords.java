package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Words that a button switched off, kept in the command line as {@code unused:riichi,ippatsu,seat:W}. They score
 * nothing. Buttons keep no state, so this is how the opposite button can bring them back.
 */
public record UnusedWords(Claims claims, Optional<Wind> seat, Dora ura) {
    public static final UnusedWords NONE = new UnusedWords(Claims.NONE, Optional.empty(), Dora.NONE);

    /** With these in place of whichever of the group it held. */
    UnusedWords replacing(Claims group, Claims switchedOff) {
        return new UnusedWords(claims.without(group).with(switchedOff), seat, ura);
    }

    UnusedWords withSeat(Optional<Wind> changed) {
        return new UnusedWords(claims, changed, ura);
    }

    UnusedWords withUra(Dora changed) {
        return new UnusedWords(claims, seat, changed);
    }

    void writeTo(StringJoiner text) {
        StringJoiner words = new StringJoiner(",");
        TypedSituation.write(claims, words);
        seat.ifPresent(wind -> words.add("seat:" + Notation.of(wind)));
        TypedSituation.write("ura:", ura, words);
        if (words.length() > 0) {
            text.add("unused:" + words);
        }
    }
}
