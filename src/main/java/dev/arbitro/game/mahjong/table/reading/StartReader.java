package dev.arbitro.game.mahjong.table.reading;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.TypedName;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** Reads the entry that begins a game: {@code start} with its names, or {@code result} with their scores too. */
public final class StartReader {
    private static final int MIN_PLAYERS = 3;
    private static final int MAX_PLAYERS = 4;

    private final EntryText text;
    private final Request request;
    private final StartOptions options;

    /** A game's setup, and its first entry. */
    public record Opening(TableSetup setup, TableEntry entry) {}

    public StartReader(EntryText text, Request request) {
        this.text = text;
        this.request = request;
        this.options = new StartOptions(
                text,
                request.settings(),
                LocalDate.ofInstant(request.requireCaller().time(), ZoneOffset.UTC));
    }

    public Opening start() {
        TableSetup setup = options.setup(players(names()));
        return new Opening(setup, TableEntry.of(Verb.START, Resolution.of(TableState.atStart(setup.rules()))));
    }

    /** A name is one word, unless commas part three or four longer ones. */
    private List<Word> names() {
        List<Word> words = text.rest().stream().filter(word -> !isAnd(word)).toList();
        List<Word> betweenCommas = new ArrayList<>();
        for (Word word : words) {
            int last = betweenCommas.size() - 1;
            if (last >= 0
                    && betweenCommas.get(last).end() + 1 == word.position()
                    && !EntryText.endsInComma(betweenCommas.get(last))) {
                betweenCommas.set(last, betweenCommas.get(last).through(word));
            } else {
                betweenCommas.add(word);
            }
        }
        boolean usesCommas = words.stream().anyMatch(EntryText::endsInComma) && betweenCommas.size() >= MIN_PLAYERS;
        return usesCommas ? betweenCommas : words;
    }

    public Opening result() {
        List<Word> names = new ArrayList<>();
        List<Word> figures = new ArrayList<>();
        for (Word word : text.rest()) {
            boolean isFigure = word.text().matches("[+-]?\\d[\\d.,']*[kK]?");
            if (isFigure && figures.size() == names.size()) {
                throw ReadingWords.refusal(ScoreError.BAD_PLAYER, word, "result.no-name", word.quoted())
                        .toException();
            } else if (isFigure) {
                figures.add(word);
            } else if (figures.size() < names.size()) {
                names.set(figures.size(), names.get(figures.size()).through(word));
            } else if (!isAnd(word)) {
                names.add(word);
            }
        }
        if (figures.size() < names.size()) {
            Word name = names.get(figures.size());
            throw ReadingWords.refusal(ScoreError.BAD_PLAYER, name, "result.no-score", name.quoted())
                    .toException();
        }
        Points scores = new Points(figures.stream().map(StartReader::scoreIn).toList());
        TableSetup setup = options.setup(players(names));
        requireBalanced(scores, figures, setup.rules());
        return new Opening(
                setup,
                TableEntry.of(
                        Verb.RESULT,
                        Resolution.of(TableState.withScores(scores)).ending(setup.rules())));
    }

    private static int scoreIn(Word figure) {
        return TableSettings.score(figure.text())
                .orElseThrow(() -> ReadingWords.refusal(CommonError.BAD_OPTION, figure, "result.score", figure.quoted())
                        .withRepair(() -> Fix.replacing(figure, figure.text() + "k"))
                        .toException());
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
            repairs.add(Fix.choice(Text.of(start), text.input().text() + " " + start));
        }
        for (int seat : scores.seats()) {
            Word figure = figures.get(seat);
            int mended = scores.of(seat) - difference;
            repairs.add(Fix.choice(
                    Text.of(scores.of(seat) + " → " + mended),
                    Fix.replacing(figure, Integer.toString(mended)).line()));
        }
        throw ReadingWords.refusal(
                        ScoreError.UNBALANCED,
                        text.end(),
                        difference > 0 ? "result.over" : "result.short",
                        scores.sum(),
                        Math.abs(difference),
                        total)
                .withFields(json -> json.field("difference", difference))
                .withRepairs(() -> repairs)
                .toException();
    }

    private List<Participant> players(List<Word> names) {
        List<Participant> players = new ArrayList<>();
        for (Word name : names.stream().limit(MAX_PLAYERS + 1L).toList()) {
            Participant player = playerNamed(name);
            if (players.stream().anyMatch(other -> other.id().equals(player.id()))) {
                throw TypedName.twice(name, player).toException();
            }
            players.add(player.distinctFrom(players));
        }
        if (names.size() < MIN_PLAYERS || names.size() > MAX_PLAYERS) {
            Refusal refusal = ReadingWords.refusal(ScoreError.PLAYER_COUNT, text.end(), "start.count", names.size());
            throw (names.size() > MAX_PLAYERS ? refusal.withAdvice(WORDS.say("start.commas")) : refusal).toException();
        }
        return players;
    }

    private Participant playerNamed(Word name) {
        if (ReadingWords.isOneOf("word.from", name)) {
            throw TypedName.unusable(name).toException();
        }
        return TypedName.regular(name, request);
    }

    /** A capital {@code E} may be somebody's initial. */
    private static boolean isAnd(Word word) {
        return ReadingWords.isOneOf("word.and", word) && !word.text().equals("E");
    }
}
