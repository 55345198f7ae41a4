package dev.arbitro.game.poker.chop;

import static dev.arbitro.game.poker.chop.ChopWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.check.Check;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.check.OneCurrency;
import dev.arbitro.game.poker.money.check.PlayerList;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Deed;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.Chop;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that a {@code /chop} text says. */
record ChopQuery(List<Participant> players, Chop chop, MoneyFormat money) {

    private static final Money HUNDRED = Money.ONE.times(100);

    /** One amount in thousands, or several prizes with no spaces between them. */
    private static final Pattern LIST_OR_MILLIONS = Pattern.compile("[1-9]\\d\\d(,[1-9]\\d\\d){2,}");

    static ChopQuery check(ChopParts parts, Input input) {
        MoneyFormat money = OneCurrency.of(parts.all, MoneyFormat.PLAIN);
        if (parts.prizes.stream().noneMatch(prize -> prize.size().isPositive())) {
            throw noPrizes(parts, input).toException();
        }
        PlayerList list = new PlayerList();
        List<Money> stacks = new ArrayList<>();
        for (Clause clause : parts.stacks) {
            if (parts.stacks.size() == 1 && clause.who().isEmpty() && !clause.isList()) {
                for (Deed deed : clause.deeds()) {
                    list.addUnnamed();
                    stacks.add(stack(deed.figure().orElseThrow(), deed.word()));
                }
            } else {
                for (Term name : PlayerList.namesIn(clause)) {
                    list.seat(name, earlier -> false);
                    stacks.add(stack(onlyFigure(clause), clause.word()));
                }
            }
        }
        List<Participant> players = list.require(Chop.MAX_PLAYERS, input);
        return new ChopQuery(players, new Chop(stacks, prizes(parts, players.size())), money);
    }

    private static Figure onlyFigure(Clause clause) {
        if (clause.deeds().size() > 1) {
            throw clause.severalAmounts().toException();
        }
        return clause.figures().stream()
                .findAny()
                .orElseThrow(() -> clause.noAmount().toException());
    }

    private static Money stack(Figure figure, Word player) {
        if (!figure.requireUnsigned().isPositive()) {
            throw refusal(ScoreError.BAD_PLAYER, player, "stack.empty", player.quoted())
                    .withRepair(() -> Fix.choice(
                            Bundle.CORE.say("word.leave", player.quoted()),
                            Fix.dropping(player).line()))
                    .toException();
        }
        return figure.size();
    }

    /** The word may be left out after the last stack, or be misspelt and so have been taken for a name. */
    private static Refusal noPrizes(ChopParts parts, Input input) {
        List<Fix> repairs = new ArrayList<>();
        for (Clause clause : parts.stacks) {
            if (!clause.who().isEmpty() && clause.deeds().size() > 1) {
                Word name = clause.who().get(0).word();
                Word second = clause.deeds().get(1).word();
                repairs.add(Spelling.nearest(name.lower(), ChopWord.VOCABULARY.wordsFor(ChopWord.PRIZES))
                        .map(meant -> Fix.replacing(name, meant))
                        .orElseGet(() -> Fix.replacing(second, "prizes " + second.text())));
            }
        }
        return Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("prizes.missing"))
                .withRepairs(() -> repairs);
    }

    /** A sign between prizes only parts them, as in {@code 100-60-40}. */
    private static List<Money> prizes(ChopParts parts, int players) {
        List<Figure> figures = parts.prizes;
        figures.get(0).requireUnsigned();
        List<Money> prizes =
                figures.stream().flatMap(figure -> figure.parts().stream()).toList();
        Word all = figures.get(0).word().through(figures.get(figures.size() - 1).word());
        if (LIST_OR_MILLIONS.matcher(all.text()).matches()) {
            throw Check.ambiguous(Stream.of(" ", "")
                            .map(gap -> Fix.replacing(all, all.text().replace(",", gap))
                                    .line())
                            .toList())
                    .toException();
        }
        if (prizes.size() > players) {
            throw refusal(ScoreError.PLAYER_COUNT, all, "prizes.many", prizes.size(), players)
                    .toException();
        }
        if (!prizes.equals(prizes.stream().sorted(Comparator.reverseOrder()).toList())) {
            throw refusal(CommonError.CONTRADICTION, all, "prizes.order", all.quoted())
                    .withRepair(() -> Fix.replacing(
                            all,
                            figures.stream()
                                    .sorted(Comparator.comparing(Figure::size).reversed())
                                    .map(figure -> figure.word().text())
                                    .collect(Collectors.joining(" "))))
                    .toException();
        }
        return sharesOfPool(parts, prizes, all);
    }

    /** Figures that are not the pool's own parts, and come to 100, are percentages of it. With no pool, it is 100. */
    private static List<Money> sharesOfPool(ChopParts parts, List<Money> prizes, Word all) {
        Money sum = Money.sum(prizes);
        Money pool = parts.pool != null ? parts.pool.requireUnsigned() : parts.inPercent ? HUNDRED : sum;
        if (!parts.inPercent && sum.equals(pool)) {
            return prizes;
        }
        if (pool.isPositive() && (sum.equals(HUNDRED) || (parts.inPercent && sum.compareTo(HUNDRED) < 0))) {
            return Chop.prizesOf(pool, prizes);
        }
        throw refusal(CommonError.CONTRADICTION, all, "prizes.pool", all.quoted())
                .toException();
    }

    private static Refusal refusal(ErrorCode code, Word word, String key, Object... arguments) {
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }
}
