package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.reading.When;
import dev.arbitro.game.standings.tally.Scores;
import java.io.ByteArrayOutputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A row for each player and game. A spreadsheet reads a file by its user's locale, so Italian gets semicolons and
 * decimal commas.
 */
final class CsvExport implements Ruling {
    /** Some 20,000 games. It fits in the memory that a platform's waiting uploads may take. */
    private static final int MAX_BYTES = 4 << 20;

    /** Without it Excel does not take the file for UTF-8. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final String FORMULA_STARTS = "=+-@";

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final Language language;
    private final When when;
    private int rows;

    CsvExport(Scores scores, StandingsQuery query, Language language) {
        this.language = language;
        this.when = query.when();
        file.writeBytes(BYTE_ORDER_MARK.getBytes(UTF_8));
        add(WORDS.words("export.columns", language));
        query.leagues()
                .forEach(league -> scores.of(league)
                        .forEachGame(game ->
                                game.forEach(score -> add(league, scores.named(score), FinalScore.havePoints(game)))));
    }

    private void add(League league, FinalScore score, boolean hasPoints) {
        rows++;
        add(List.of(
                Integer.toString(score.game()),
                score.day().toString(),
                score.league(),
                quoted(score.player().name()),
                decimal(Math.round(score.place() * 1000)),
                league.isForMoney() ? decimal(score.points()) : hasPoints ? Long.toString(score.points()) : "",
                decimal(score.amount()),
                league.isForMoney() ? decimal(score.buyIn()) : "",
                score.currency()));
        if (file.size() > MAX_BYTES) {
            throw Refusal.of(ScoreError.LIMIT_REACHED, 0, WORDS.say("export.large"))
                    .withExample("/standings export " + score.day().getYear())
                    .toException();
        }
    }

    private void add(List<String> cells) {
        file.writeBytes((String.join(language == Language.IT ? ";" : ",", cells) + "\r\n").getBytes(UTF_8));
    }

    private String decimal(long thousandths) {
        return Thousandths.plain(thousandths).plain(language);
    }

    /**
     * An apostrophe goes before whatever could begin a formula: at the start, and after a separator, in case the file is
     * split by the other language's.
     */
    private static String quoted(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cc}", " ")
                .strip();
        String safe = plain.replaceAll("(^|[,;])([ \"]*[" + Pattern.quote(FORMULA_STARTS) + "])", "$1'$2");
        return '"' + safe.replace("\"", "\"\"") + '"';
    }

    @Override
    public Reply reply() {
        Reply.Builder reply = Reply.titled(WORDS.say("export.title", rows)).file("standings.csv", file.toByteArray());
        when.inWords().ifPresent(reply::note);
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        json.field("rows", rows).field("csv", file.toString(UTF_8).substring(BYTE_ORDER_MARK.length()));
    }
}
