package dev.arbitro.game.poker.chop;

import static dev.arbitro.game.poker.chop.ChopWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.money.Clause;
import dev.arbitro.game.poker.money.Corrections;
import dev.arbitro.game.poker.money.Keyword;
import dev.arbitro.game.poker.money.MoneyText;
import dev.arbitro.game.poker.money.PlayerList;
import dev.arbitro.game.poker.money.Term;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.Chop;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the stacks and the prizes of a {@code /chop} text. */
final class ChopReader {
    private static final Set<Keyword> KEYWORDS = Set.of(Keyword.PRIZES);

    /** One amount in thousands, or several prizes with no spaces between them. */
    private static final Pattern LIST_OR_MILLIONS = Pattern.compile("[1-9]\\d\\d(,[1-9]\\d\\d){2,}");

    private final Input input;
    private final MoneyFormat money;
    private final List<Term> prizeTerms;
    private final List<Clause> clauses;

    ChopReader(Input input) {
        MoneyText text = MoneyText.of(input, KEYWORDS);
        this.input = input;
        this.money = text.format();
        this.prizeTerms = text.takeList(Keyword.PRIZES);
        this.clauses = text.clauses();
    }

    boolean hasPrizesAndStacks() {
        return prizeTerms.size() > 1 && !clauses.isEmpty();
    }

    List<String> correctedBy(ChopReader correction) {
        List<Word> oldPrizes = correction.prizeTerms.size() > 1
                ? prizeTerms.stream().map(Term::word).toList()
                : List.of();
        return Corrections.apply(input, clauses, correction.input, correction.clauses, oldPrizes);
    }

    ChopRuling read(Request request, String line) {
        if (prizeTerms.isEmpty()) {
            throw noPrizes();
        }
        PlayerList list = new PlayerList(request);
        List<Money> stacks = new ArrayList<>();
        for (Clause clause : clauses) {
            if (clauses.size() == 1 && clause.who().isEmpty()) {
                for (Term.Figure figure : clause.figures()) {
                    list.addUnnamed();
                    stacks.add(stackIn(figure, figure.word()));
                }
            } else {
                stacks.addAll(Collections.nCopies(list.add(clause), stackIn(clause.onlyFigure(), clause.word())));
            }
        }
        List<Participant> players = list.require(Chop.MAX_PLAYERS, input);
        return new ChopRuling(players, new Chop(stacks, prizes(players.size())), money, line);
    }

    private static Money stackIn(Term.Figure figure, Word player) {
        Money stack = figure.requireUnsigned();
        if (!stack.isPositive()) {
            throw refusal(ScoreError.BAD_PLAYER, player, "stack.empty", player.quoted())
                    .withRepair(() -> Fix.dropping(player))
                    .toException();
        }
        return stack;
    }

    /** The word may be misspelt, or be left out after the last stack. */
    private RefusalException noPrizes() {
        List<Fix> repairs = new ArrayList<>();
        for (Clause clause : clauses) {
            clause.shortNames().stream()
                    .map(Term::word)
                    .filter(name -> Keyword.PRIZES.isNear(name))
                    .forEach(name -> repairs.add(Fix.replacing(name, "prizes")));
            if (!clause.who().isEmpty() && clause.figures().size() > 1) {
                Word second = clause.figures().get(1).word();
                repairs.add(Fix.replacing(second, "prizes " + second.text()));
            }
        }
        return Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("prizes.missing"))
                .withRepairs(() -> repairs)
                .toException();
    }

    /** A sign between prizes only parts them, as in {@code 100-60-40}. */
    private List<Money> prizes(int players) {
        List<Term.Figure> figures = new Clause(List.of(), prizeTerms).figures();
        List<Money> prizes =
                figures.stream().flatMap(figure -> figure.parts().stream()).toList();
        if (!Money.sum(prizes).isPositive()) {
            throw refusal(CommonError.BAD_OPTION, prizeTerms.get(0).word(), "prizes.missing")
                    .toException();
        }
        if (!figures.get(0).word().text().startsWith("- ")) {
            figures.get(0).requireUnsigned();
        }
        Word all = figures.get(0).word().through(figures.get(figures.size() - 1).word());
        if (LIST_OR_MILLIONS.matcher(all.text()).matches()) {
            throw Refusal.of(CommonError.AMBIGUOUS, all.position(), Bundle.CORE.say("refusal.ambiguous"))
                    .withRepairs(() -> Stream.of(" ", "")
                            .map(gap -> all.text().replace(",", gap))
                            .map(meant -> Fix.choice(
                                    Text.of(meant), Fix.replacing(all, meant).line()))
                            .toList())
                    .toException();
        }
        if (prizes.size() > players) {
            throw refusal(ScoreError.PLAYER_COUNT, all, "prizes.many", prizes.size(), players)
                    .withRepair(() -> rewriting(all, prizes.subList(0, players)))
                    .toException();
        }
        List<Money> largestFirst =
                prizes.stream().sorted(Comparator.reverseOrder()).toList();
        if (!prizes.equals(largestFirst)) {
            throw refusal(CommonError.CONTRADICTION, all, "prizes.order", all.quoted())
                    .withRepair(() -> rewriting(all, largestFirst))
                    .toException();
        }
        return prizes;
    }

    private Fix rewriting(Word typed, List<Money> prizes) {
        return Fix.replacing(
                typed, prizes.stream().map(prize -> money.currency() + prize).collect(Collectors.joining(" ")));
    }

    private static Refusal refusal(ErrorCode code, Word word, String key, Object... arguments) {
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }
}
