package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.group.Opening;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Makes a game's first entry, in its stored form. */
public final class OpeningCheck {

    private static final int MIN_PLAYERS = 3;
    private static final int MAX_PLAYERS = 4;

    private final Input input;
    private final Request request;
    private final Word end;

    public OpeningCheck(Input input, Request request) {
        this.input = input;
        this.request = request;
        this.end = new Word(input.text(), input.end(), input.end());
    }

    public String start(Opening opening) {
        TableSetup setup = setup(opening, inSeatOrder(opening));
        return EntryFormat.write(TableEntry.of(Verb.START, Resolution.of(TableState.atStart(setup.rules()))), setup);
    }

    public String result(Opening opening) {
        requirePairs(opening.entrants(), opening.scores());
        List<Opening.Entrant> seated = inSeatOrder(opening);
        List<Opening.Score> figures = seated.stream()
                .map(entrant -> opening.scores().get(opening.entrants().indexOf(entrant)))
                .toList();
        Points scores = new Points(figures.stream().map(OpeningCheck::pointsOf).toList());
        TableSetup setup = setup(opening, seated);
        requireBalanced(scores, figures.stream().map(Opening.Score::word).toList(), setup.rules());
        Resolution ended = Resolution.of(TableState.withScores(scores)).ending(setup.rules());
        return EntryFormat.write(TableEntry.of(Verb.RESULT, ended), setup);
    }

    /** Names without a wind take the seats that are left, if that leaves no doubt. */
    private List<Opening.Entrant> inSeatOrder(Opening opening) {
        List<Opening.Entrant> others = new ArrayList<>(opening.entrants());
        others.removeAll(opening.winds().values());
        List<Opening.Entrant> seated = new ArrayList<>(others);
        new TreeMap<>(opening.winds()).forEach((seat, entrant) -> seated.add(Math.min(seat, seated.size()), entrant));
        if ((others.size() > 1 && !seated.equals(opening.entrants()))
                || opening.winds().keySet().stream().anyMatch(seat -> seat >= seated.size())) {
            throw refusal(CommonError.CONTRADICTION, end, "start.winds").toException();
        }
        return seated;
    }

    private TableSetup setup(Opening opening, List<Opening.Entrant> seated) {
        List<Participant> players = new ArrayList<>();
        for (Opening.Entrant entrant : seated.stream().limit(MAX_PLAYERS + 1L).toList()) {
            if (players.stream()
                    .anyMatch(other -> other.id().equals(entrant.player().id()))) {
                throw ChatPlayers.twice(entrant.word(), entrant.player()).toException();
            }
            players.add(entrant.player().distinctFrom(players));
        }
        if (seated.size() < MIN_PLAYERS || seated.size() > MAX_PLAYERS) {
            Refusal refusal = refusal(ScoreError.PLAYER_COUNT, end, "start.count", seated.size());
            throw (seated.size() > MAX_PLAYERS ? refusal.withAdvice(WORDS.say("start.commas")) : refusal).toException();
        }
        if (opening.sanma().isPresent() && seated.size() > MIN_PLAYERS) {
            throw refusal(ScoreError.PLAYER_COUNT, opening.sanma().get(), "start.three")
                    .toException();
        }
        LocalDate day = opening.day().orElseGet(request::today);
        return new StartOptions(opening.options(), request.settings(), day, end).setup(players);
    }

    /** Names and scores pair off in order, whichever comes first. The one that is left over is refused. */
    private void requirePairs(List<Opening.Entrant> names, List<Opening.Score> scores) {
        if (names.size() == scores.size()) {
            return;
        }
        boolean lacksScore = names.size() > scores.size();
        List<Word> nameWords = names.stream().map(Opening.Entrant::word).toList();
        List<Word> scoreWords = scores.stream().map(Opening.Score::word).toList();
        List<Word> more = lacksScore ? nameWords : scoreWords;
        List<Word> fewer = lacksScore ? scoreWords : nameWords;
        int odd = 0;
        while (odd < fewer.size()
                && fewer.get(odd).position()
                        < more.get(lacksScore ? odd + 1 : odd).position()) {
            odd++;
        }
        throw refusal(
                        ScoreError.BAD_PLAYER,
                        end,
                        lacksScore ? "result.no-score" : "result.no-name",
                        more.get(odd).quoted())
                .toException();
    }

    private static int pointsOf(Opening.Score score) {
        Word word = score.word();
        if (score.cents() % 100 != 0 || Math.abs(score.cents()) > 100L * TableSettings.MAX_SCORE) {
            throw refusal(CommonError.BAD_OPTION, word, "result.score", word.quoted())
                    .toException();
        }
        return (int) (score.cents() / 100);
    }

    /** Nothing tells whose score is wrong, so each is offered. */
    private void requireBalanced(Points scores, List<Word> figures, GameRules rules) {
        int total = rules.stakes().start() * rules.players();
        int difference = scores.sum() - total;
        boolean areLostSticks =
                difference < 0 && difference % Payment.STICK == 0 && !rules.has(TableRule.LEFTOVER_STICKS_TO_FIRST);
        if (difference == 0 || areLostSticks) {
            return;
        }
        List<Fix> repairs = new ArrayList<>();
        if (scores.sum() % (1000 * rules.players()) == 0 && difference % (5000 * rules.players()) == 0) {
            String start = "start:" + scores.sum() / rules.players();
            repairs.add(Fix.choice(Text.of(start), input.text() + " " + start));
        }
        for (int seat : scores.seats()) {
            Word figure = figures.get(seat);
            int mended = scores.of(seat) - difference;
            repairs.add(Fix.choice(
                    Text.of(scores.of(seat) + " → " + mended),
                    Fix.replacing(figure, Integer.toString(mended)).line()));
        }
        throw refusal(
                        ScoreError.UNBALANCED,
                        end,
                        difference > 0 ? "result.over" : "result.short",
                        scores.sum(),
                        Math.abs(difference),
                        total)
                .withFields(json -> json.field("difference", difference))
                .withRepairs(() -> repairs)
                .toException();
    }
}
