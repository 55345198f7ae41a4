package dev.arbitro.game.mahjong.table.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;

/** A word that tells what happened at the table, or who did it. The words of a hand's value are the hand's own. */
public enum Cue implements Meaning {
    RON,
    /** A ron as a verb, whose object is the discarder. */
    HITS,
    MULTIPLE_RON,
    TSUMO,
    /** Says neither ron nor tsumo. */
    WINS,
    /** Stands before the discarder. */
    FROM,
    /** Stands after the discarder, and before the winner. */
    DEALS_INTO,
    /** The same; but Italian may also put the discarder after it. */
    PAYS,
    LIABLE,
    HONBA_INCLUDED,
    HONBA_ON_TOP,
    /** The winner takes the sticks too. */
    WITH_STICKS,
    /** The winning tile was the discard that declared a riichi. */
    RIICHI_DISCARD,
    DRAW,
    TENPAI,
    NOTEN,
    NAGASHI,
    OTHERS,
    BOTH,
    ABORT,
    FOUR_RIICHI,
    CHOMBO,
    PENALTY,
    /** Makes the riichi after it a player's state, and not a yaku of the hand. */
    WAS,
    /** Stands before whoever did it, unless a name came earlier: then it makes a passive. */
    BY,
    HAND,
    /** Asks about the hand before this one. */
    EARLIER,
    DEALS,
    LEADS,
    TRAILS,
    WIND;

    public static final Vocabulary VOCABULARY = Vocabulary.load(Cue.class, Cue::meaningOf);

    @Override
    public boolean isIdle() {
        return this == BOTH || this == WAS;
    }

    private static Meaning meaningOf(String id) {
        return id.equals("riichi")
                ? RiichiWord.RIICHI
                : Ids.find(Cue.class, id)
                        .map(Meaning.class::cast)
                        .or(() -> Ids.find(EntryWord.class, id))
                        .orElseThrow();
    }
}
