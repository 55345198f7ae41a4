package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;

/** Why an entry cannot follow the ones before it. */
public final class Misfit extends RuntimeException {

    private static final long serialVersionUID = 1;

    /** Each has a sentence under {@code misfit.ID}. */
    public enum Cause {
        /** Only a buy-in opens a night. */
        NOT_OPEN,
        NOT_IN,
        NOBODY_PLAYS,
        NO_AMOUNT,
        NO_RATE,
        OTHER_RATE,
        NO_BANK,
        ALREADY_OUT,
        ABOVE_TOTAL,
        SAME_TOTAL,
        OTHER_CURRENCY,
        TOO_MANY,
        TOO_MUCH,
        UNBALANCED,
        NOT_ALONE,
        SETTLED,
        NOT_SETTLED
    }

    private static final Bundle WORDS = Bundle.of(Misfit.class, "messages");

    private final Cause kind;
    private final transient Text reason;

    Misfit(Cause kind, Object... arguments) {
        super(kind.name(), null, false, false);
        this.kind = kind;
        this.reason = WORDS.say("misfit." + Ids.of(kind), arguments);
    }

    public Cause kind() {
        return kind;
    }

    public Refusal refusal() {
        ErrorCode code = switch (kind) {
            case NOT_OPEN, SETTLED -> ScoreError.NOTHING_OPEN;
            case NOT_IN, NOBODY_PLAYS, NO_BANK -> ScoreError.BAD_PLAYER;
            case NO_AMOUNT, NO_RATE -> CommonError.BAD_OPTION;
            case TOO_MANY -> ScoreError.PLAYER_COUNT;
            case TOO_MUCH -> ScoreError.LIMIT_REACHED;
            case UNBALANCED -> ScoreError.UNBALANCED;
            default -> CommonError.CONTRADICTION;
        };
        return Refusal.of(code, 0, reason);
    }
}
