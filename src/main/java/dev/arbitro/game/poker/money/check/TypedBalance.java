package dev.arbitro.game.poker.money.check;

import static dev.arbitro.game.poker.money.MoneyWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Count;
import dev.arbitro.game.poker.money.group.Deed;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;

/** What one player's amounts come to. */
public record TypedBalance(Money amount, Form form, Word word) {

    public enum Form {
        /** A win or a loss. */
        NET,
        /** A cash-out less its buy-ins. */
        IN_AND_OUT,
        /** One amount with no sign: a buy-in where others have cash-outs, and else a win. */
        BARE
    }

    /** With a common stake, an amount with no verb is a cash-out. */
    static TypedBalance of(Clause clause, Optional<Money> stake) {
        List<Deed> deeds = clause.deeds();
        Deed first = deeds.get(0);
        Figure.Sign sign = first.figure().map(Figure::sign).orElse(Figure.Sign.NONE);
        if (deeds.size() == 1 && first.count().isEmpty() && !first.isIn() && !first.isOut()) {
            if (first.isResult() || sign != Figure.Sign.NONE) {
                return new TypedBalance(result(first, clause), Form.NET, first.word());
            }
            if (stake.isEmpty()) {
                return new TypedBalance(sizeOf(first, clause), Form.BARE, first.word());
            }
        }
        return new TypedBalance(outLessIn(clause, stake), Form.IN_AND_OUT, first.word());
    }

    private static Money result(Deed deed, Clause clause) {
        if (deed.has(MoneyWord.EVEN)) {
            if (deed.figure().isPresent()) {
                throw unclear(clause);
            }
            return Money.ZERO;
        }
        // A dash before the one amount of a player is a minus.
        return deed.net().orElseGet(() -> sizeOf(deed, clause).times(-1));
    }

    /** Amounts with no verb are a buy-in and then a cash-out. A rebuy with no amount repeats the last buy-in. */
    private static Money outLessIn(Clause clause, Optional<Money> stake) {
        List<Deed> deeds = clause.deeds();
        long bare = deeds.stream().filter(deed -> !deed.hasVerb()).count();
        boolean hasOut = deeds.stream().anyMatch(Deed::isOut);
        Optional<Money> last = stake;
        boolean owesStake = stake.isPresent();
        Money net = Money.ZERO;
        for (Deed deed : deeds) {
            boolean isBareIn = !deed.hasVerb() && deed.equals(deeds.get(0)) && (hasOut || bare == 2 || stake.isEmpty());
            if (deed.isIn() || isBareIn) {
                Money each = deed.figure().isPresent()
                        ? sizeOf(deed, clause)
                        : last.orElseThrow(() -> clause.noAmount().toException());
                net = net.minus(Money.sum(deed.count().orElse(Count.ONCE).of(each)));
                owesStake &= !deed.has(MoneyWord.STAKE) && (deed.has(MoneyWord.REBUY) || deed.has(MoneyWord.MORE));
                last = Optional.of(each);
                if (deed.has(MoneyWord.TOTAL) && !deed.equals(deeds.get(0))) {
                    throw unclear(clause);
                }
            } else if (deed.isResult()
                    || deed.count().isPresent()
                    || (!deed.hasVerb() && (hasOut || bare > 2 || isSigned(deed)))) {
                throw unclear(clause);
            } else if (!deed.has(MoneyWord.BUST) || deed.figure().isPresent()) {
                net = net.plus(sizeOf(deed, clause));
            }
        }
        if (last.isEmpty() && !clause.hasFigure()) {
            throw clause.noAmount().toException();
        }
        return owesStake ? net.minus(stake.orElseThrow()) : net;
    }

    private static boolean isSigned(Deed deed) {
        return deed.figure().filter(figure -> figure.sign() != Figure.Sign.NONE).isPresent();
    }

    private static Money sizeOf(Deed deed, Clause clause) {
        return deed.figure().orElseThrow(() -> clause.noAmount().toException()).requireUnsigned();
    }

    /** It stands at the clause's end, since a word in it that was not understood is the likelier cause. */
    private static RefusalException unclear(Clause clause) {
        return Refusal.of(
                        CommonError.BAD_OPTION,
                        clause.word().end(),
                        WORDS.say("balance.unclear", clause.word().quoted()))
                .toException();
    }
}
