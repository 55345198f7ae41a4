package dev.arbitro.game.mahjong.query;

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
public record SwitchedOff(Claims claims, Optional<Wind> seat, Dora ura) {
    public static final SwitchedOff NONE = new SwitchedOff(Claims.NONE, Optional.empty(), Dora.NONE);

    /** With these in place of whichever of the group it held. */
    public SwitchedOff replacing(Claims group, Claims switchedOff) {
        return new SwitchedOff(claims.without(group).with(switchedOff), seat, ura);
    }

    public SwitchedOff withSeat(Optional<Wind> changed) {
        return new SwitchedOff(claims, changed, ura);
    }

    public SwitchedOff withUra(Dora changed) {
        return new SwitchedOff(claims, seat, changed);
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
