package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.Optional;

/** Why an entry cannot follow the ones before it. */
public final class Misfit extends RuntimeException {

    private static final long serialVersionUID = 1;

    /** Each has a sentence under {@code misfit.ID}, whose arguments are the player, the amount and the most players. */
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

    static final Bundle WORDS = Bundle.of(Misfit.class, "messages");

    private final Cause kind;
    private final transient Optional<Participant> player;
    private final transient Money amount;

    Misfit(Cause kind) {
        this(kind, Optional.empty(), Money.ZERO);
    }

    Misfit(Cause kind, Participant player, Money amount) {
        this(kind, Optional.of(player), amount);
    }

    Misfit(Cause kind, Optional<Participant> player, Money amount) {
        super(kind.name(), null, false, false);
        this.kind = kind;
        this.player = player;
        this.amount = amount;
    }

    /** Refuses a new entry. */
    public Refusal refusal(MoneyFormat money) {
        ErrorCode code = switch (kind) {
            case NOT_OPEN, SETTLED -> ScoreError.NOTHING_OPEN;
            case NOT_IN, NOBODY_PLAYS, NO_BANK -> ScoreError.BAD_PLAYER;
            case NO_AMOUNT, NO_RATE -> CommonError.BAD_OPTION;
            case TOO_MANY -> ScoreError.PLAYER_COUNT;
            case TOO_MUCH -> ScoreError.LIMIT_REACHED;
            case UNBALANCED -> ScoreError.UNBALANCED;
            default -> CommonError.CONTRADICTION;
        };
        return Refusal.of(code, 0, reason(money));
    }

    public Text reason(MoneyFormat money) {
        if (kind == Cause.UNBALANCED) {
            return Balances.imbalance(amount, money);
        }
        return WORDS.say(
                "misfit." + Ids.of(kind),
                player.map(Participant::shown).orElse(Text.of("")),
                money.of(amount),
                SettleUp.MAX_PLAYERS);
    }

    public Cause kind() {
        return kind;
    }

    public Optional<Participant> player() {
        return player;
    }

    public Money amount() {
        return amount;
    }
}
