package dev.arbitro.core.reading.names;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Meaning;
import java.util.Set;

/** A term that may be a player. Whether it is one depends on its evidence, and on the slot that it stands in. */
public record Name(Participant player, Set<Evidence> evidence) implements Meaning {

    public enum Evidence {
        KNOWN,
        /** A mention, or in quotes, before a colon or alone between commas. */
        MARKED,
        /** As the line's other names are. */
        CAPITALISED,
        /** No other word beside it could be the name. */
        ALONE,
        LINE_HAS_NO_CAPITALS
    }

    /** Where a grammar looks for a name. */
    public enum Slot {
        /** Only a player of the game will do. */
        SEATED,
        /** A name may stand here. */
        DUE,
        /** The line lacks a name without it, and its other players have names. */
        REQUIRED,
        /** The list that opens a game or a ledger. */
        OPENING_LIST
    }

    public boolean fits(Slot slot) {
        return evidence.stream().anyMatch(piece -> switch (piece) {
            case KNOWN -> true;
            case MARKED, CAPITALISED -> slot != Slot.SEATED;
            case ALONE -> slot == Slot.REQUIRED;
            case LINE_HAS_NO_CAPITALS -> slot == Slot.OPENING_LIST;
        });
    }

    public boolean isKnown() {
        return evidence.contains(Evidence.KNOWN);
    }
}
