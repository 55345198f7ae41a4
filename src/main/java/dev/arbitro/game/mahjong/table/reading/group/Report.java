package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a line tells or asks about a table. Any part may be missing.
 *
 * @param named all whom it names, in order
 */
public record Report(Optional<Integer> game, List<Named> named, Gist gist) {

    /** A verb with its roles. */
    public sealed interface Gist {
        /** What records nothing shows the board. */
        default Verb verb() {
            return Verb.SHOW;
        }
    }

    /** A line that has no verb. */
    public record Verbless() implements Gist {}

    /** A verb whose names only tell which table is meant, or that another grammar reads. */
    public record Plain(Verb verb, int page) implements Gist {}

    /** A question or a denial. */
    public record Remark(Mood mood, Subject subject) implements Gist {}

    /** What a remark is about. */
    public enum Subject {
        RIICHI,
        DEALER,
        LEADER,
        LAST,
        PLAYER,
        WIND,
        SCORES,
        HAND,
        /** How the hand before this one ended. */
        LATEST_HAND,
        /** Of the game if it is over, and else of the latest hand. */
        WINNER,
        COUNTERS,
        /** An entry, or anything else that the board does not answer. */
        OTHER
    }

    /** A riichi, an abort, a chombo or a penalty. */
    public record Call(Verb verb, List<Named> subjects, Set<Integer> riichi, Optional<Word> figure) implements Gist {}

    /**
     * An exhaustive draw.
     *
     * @param isWholeList whether it is in the notation, {@code draw Anna Dario}, which names all who are tenpai
     * @param rest whether those who are in neither list are tenpai, if the line says so
     */
    public record Draw(
            boolean isWholeList,
            List<Named> tenpai,
            List<Named> noten,
            Set<Boolean> rest,
            Set<Integer> nagashi,
            Set<Integer> riichi)
            implements Gist {
        @Override
        public Verb verb() {
            return Verb.DRAW;
        }
    }

    /**
     * A ron or a tsumo.
     *
     * @param cues where each word of a win first stands
     * @param unownedRiichi one that may be the winner's or the discarder's
     */
    public record Win(
            Map<Cue, Word> cues,
            List<Claim> claims,
            List<Named> discarders,
            Set<Integer> riichi,
            Optional<Word> unownedRiichi)
            implements Gist {
        @Override
        public Verb verb() {
            return cues.containsKey(Cue.TSUMO) ? Verb.TSUMO : Verb.RON;
        }
    }

    /** A winner, with what their hand is worth. */
    public record Claim(Optional<Named> winner, Worth worth, List<Named> liable) {
        public boolean hasValue() {
            return worth.hasValue();
        }
    }
}
