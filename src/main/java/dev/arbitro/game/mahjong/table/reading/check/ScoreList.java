package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.group.Opening;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Scores as a club writes them down: in points, in thousands, or as differences from the start. At most one way balances.
 *
 * @param figures by seat
 * @param sticks those on the table, which are in nobody's score
 */
record ScoreList(List<Opening.Score> figures, GameRules rules, int sticks, Input input) {
    static final int SMALLEST_STICK = 100;

    /** In cents. No score in thousands is as large. */
    private static final long THOUSAND = 100_000;

    /** Under some rules a finished game's last sticks went to nobody, and need not be named. */
    Points points(boolean isFinal) {
        boolean areSmall = figures.stream().allMatch(figure -> Math.abs(figure.cents()) < THOUSAND);
        boolean areHundreds = figures.stream().allMatch(figure -> figure.cents() % (100L * SMALLEST_STICK) == 0);
        Points typed = new Points(figures.stream()
                .map(figure -> areSmall && !areHundreds ? (int) figure.cents() * 10 : pointsOf(figure))
                .toList());
        Points fromStart = typed.map(difference -> rules.stakes().start() + difference);
        if (excess(fromStart) == 0) {
            if (areSmall && !areHundreds) {
                throw mayBeResults(fromStart).toException();
            }
            return fromStart;
        }
        int excess = excess(typed);
        boolean areLostSticks = isFinal
                && sticks == 0
                && excess < 0
                && excess % Payment.STICK == 0
                && typed.sum() > -excess
                && !rules.has(TableRule.LEFTOVER_STICKS_TO_FIRST);
        if (excess == 0 || areLostSticks) {
            return typed;
        }
        boolean areDifferences =
                Math.abs(excess(fromStart)) < Math.abs(excess) && input.text().contains("+");
        throw unbalanced(areDifferences ? fromStart : typed).toException();
    }

    private int total() {
        return rules.stakes().start() * rules.players();
    }

    private int excess(Points scores) {
        return scores.sum() + sticks * Payment.STICK - total();
    }

    /** Results with their uma add up to nothing too. */
    private Refusal mayBeResults(Points scores) {
        return refusal(CommonError.AMBIGUOUS, "result.differences")
                .withRepair(() -> Fix.choice(WORDS.say("result.as-differences"), lineWith(scores)));
    }

    /** Nothing tells whose score is wrong, so each is offered. */
    private Refusal unbalanced(Points scores) {
        int difference = excess(scores);
        List<Fix> repairs = new ArrayList<>();
        if (scores.sum() % (1000 * rules.players()) == 0 && difference % (5000 * rules.players()) == 0) {
            repairs.add(adding("start:" + scores.sum() / rules.players()));
        } else if (sticks == 0
                && difference < 0
                && difference % Payment.STICK == 0
                && -difference <= rules.players() * Payment.STICK) {
            repairs.add(adding("sticks:" + -difference / Payment.STICK));
        }
        for (int seat : scores.seats()) {
            Points mended = scores.plus(seat, -difference);
            repairs.add(Fix.choice(Text.of(scores.of(seat) + " → " + mended.of(seat)), lineWith(mended)));
        }
        String key = difference > 0 ? "result.over" : "result.short";
        return unbalanced(difference, key, total() + difference, Math.abs(difference), total())
                .withRepairs(() -> repairs);
    }

    static Refusal unbalanced(int difference, String key, Object... arguments) {
        return refusal(ScoreError.UNBALANCED, key, arguments).withFields(json -> json.field("difference", difference));
    }

    private Fix adding(String option) {
        return Fix.choice(Text.of(option), input.text() + " " + option);
    }

    private String lineWith(Points scores) {
        Map<Word, String> replaced = new HashMap<>();
        scores.seats().forEach(seat -> replaced.put(figures.get(seat).word(), Integer.toString(scores.of(seat))));
        return input.replacing(replaced);
    }

    /** Names and scores pair off in order, whichever comes first. The one that is left over is refused. */
    static void requirePairs(Opening list) {
        List<Word> names = list.entrants().stream().map(Opening.Entrant::word).toList();
        List<Word> scores = list.scores().stream().map(Opening.Score::word).toList();
        if (names.size() == scores.size()) {
            return;
        }
        boolean lacksScore = names.size() > scores.size();
        List<Word> more = lacksScore ? names : scores;
        List<Word> fewer = lacksScore ? scores : names;
        int odd = 0;
        while (odd < fewer.size()
                && fewer.get(odd).position()
                        < more.get(lacksScore ? odd + 1 : odd).position()) {
            odd++;
        }
        throw refused(
                ScoreError.BAD_PLAYER,
                lacksScore ? "result.no-score" : "result.no-name",
                more.get(odd).quoted());
    }

    static int pointsOf(Opening.Score score) {
        Word word = score.word();
        if (score.cents() % 100 != 0 || Math.abs(score.cents()) > 100L * TableSettings.MAX_SCORE) {
            throw refused(CommonError.BAD_OPTION, word, "result.score", word.quoted());
        }
        return (int) (score.cents() / 100);
    }

    /** In a game where everyone starts at 0. The penalties come off the figures, unless the sum shows that they have. */
    static Points fromZero(List<Opening.Score> figures, Points penalties) {
        Points typed = figures.isEmpty()
                ? Points.each(penalties.players(), 0)
                : new Points(figures.stream().map(ScoreList::pointsOf).toList());
        int difference = typed.sum() + penalties.sum();
        if (difference != 0 && typed.sum() != 0) {
            throw unbalanced(difference, "result.not-zero", typed.sum()).toException();
        }
        return difference == 0 ? typed : typed.plus(penalties.map(points -> -points));
    }
}
