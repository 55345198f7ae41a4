package dev.arbitro.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Upload;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.testing.Player;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An import happens wholly and once, for an admin, on either database. */
abstract class ImportContract extends ChatFixture {
    private static final String NIGHTS = "Date,Anna,Bruno\n2026-01-09,12.5,-12.5\n2026-01-16,-2,2\n";

    @Test
    void aFileIsAskedAboutPreviewedAndRecordedOnATapThatAnyCopyTakes() {
        Response question = send("/import", NIGHTS);
        Response preview = press(question, "Poker");
        assertThat(read(preview))
                .contains("2 games are ready", "Date: Date", "Players: Anna, Bruno", "Anna −2, Bruno +2");
        assertThat(games()).isZero();

        chat = anotherCopy();

        assertThat(read(press(preview, "Import 2 games"))).startsWith("Imported 2 games");
        assertThat(press(preview, "Import 2 games").kind()).isEqualTo(Response.Kind.REFUSAL);
        assertThat(say(admin(), "/standings")).contains("+10.50");
        assertThat(games()).isEqualTo(2);
    }

    @Test
    void aGameOfResultsAloneShowsAndExportsNoScores() {
        send("/import riichi confirm", "Date,Anna,Bruno,Carla,Dario\n2026-01-09,45.3,5,-20,-30.3\n");
        say(admin(), "/table result Anna 50000 Bruno 30000 Carla 20000 Dario 0");

        assertThat(say(admin(), "/standings game:1")).contains("2. Bruno +5.0\n");
        assertThat(say(admin(), "/standings game:2")).contains(" · 30000", " · 0");
        assertThat(chat.respond(admin(), typed("/standings export"))
                        .rendered()
                        .file()
                        .orElseThrow()
                        .content())
                .asString(UTF_8)
                .contains("\"Bruno\",2,,5,", "\"Dario\",4,0,");
    }

    @Test
    void aNewNameThatIsLikeAKnownOneIsDoubted() {
        send("/import poker confirm", NIGHTS);

        assertThat(read(send("/import poker", "Date,Elena,Brunno\n2026-01-23,5,-5\n")))
                .contains("Elena", "Brunno (Bruno?)");
    }

    @Test
    void aLongerFileAddsOnlyItsNewGamesAndUndoTakesBackOnlyThose() {
        Response first = send("/import poker confirm", NIGHTS);
        Response second = send("/import poker confirm", NIGHTS + "2026-01-16,-2,2\n");
        say(member("1"), "/table result Anna 42300 Bruno 31000 Carla 18000 Dario 8700");
        assertThat(read(second)).contains("Imported 1 game", "2 games are recorded already");

        assertThat(read(press(first, "Undo"))).contains("no longer the last import");
        assertThat(say(member("1"), "/standings undo import")).contains("admin");
        assertThat(games()).isEqualTo(4);
        press(second, "Undo");
        assertThat(games()).isEqualTo(3);
        say(admin(), "/standings undo import");
        assertThat(games()).isOne();
        assertThat(say(admin(), "/standings undo import")).contains("no import");
    }

    @Test
    void aTapThatComesAgainAfterItsUndoAddsNothing() {
        Sender sender = admin().sending(fileOf(NIGHTS));
        say(sender, "/import poker confirm");
        say(admin(), "/standings undo import");

        say(sender, "/import poker confirm");

        assertThat(games()).isZero();
    }

    @Test
    void nothingIsFetchedForAMemberOrBeyondTheLimit() {
        Upload.Source untouched = () -> {
            throw new AssertionError("fetched");
        };

        assertThat(say(member("1").sending(Optional.of(new Upload(1, untouched))), "/import"))
                .contains("Only an admin");
        assertThat(say(admin().sending(Optional.of(new Upload(5 << 20, untouched))), "/import"))
                .contains("over 4 MB");
        assertThat(say(
                        admin().sending(Optional.of(new Upload(0, () -> new ByteArrayInputStream(new byte[5 << 20])))),
                        "/import"))
                .contains("over 4 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/import poker\n", "/import\n", "/import "})
    void linesMayBePastedAndWordsTypedLater(String command) {
        say(admin(), command + NIGHTS);

        assertThat(say(admin(), "/import poker confirm")).startsWith("Imported 2 games");
    }

    @Test
    void faultsAreNamedAndSkippedOnlyByTheirButton() {
        Response preview = send("/import poker confirm", NIGHTS + "\n2026-01-23,5,-4\n");
        assertThat(read(preview)).contains("Line 5: The wins and losses add up to +1");
        assertThat(games()).isZero();

        assertThat(read(press(preview, "Import 2, skip 1"))).contains("Imported 2 games", "Line 5");
    }

    @Test
    void forgettingErasesAFileThatWaits() {
        Response preview = send("/import poker", NIGHTS);

        say(admin(), "/standings forget confirm");

        assertThat(read(press(preview, "Import 2 games"))).contains("no longer kept");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "it"})
    void theExportGivesTheSameStandingsAndNothingNewAtHome(String language) {
        Stream.of(
                        "/settings language:" + language,
                        "/table start Anna Bruno Carla Dario rules:ema",
                        "/table penalty Bruno 10",
                        "/table tsumo Anna 3 30",
                        "/table end",
                        "/table result Anna 50000 Bruno 35000 Carla 20000 date:2026-03-01",
                        "/ledger buyin Anna Bruno Carla €20",
                        "/ledger cashout Anna 45.50 Bruno 10",
                        "/ledger end spread",
                        "/ledger result Anna +5 Media -5 date:2026-03-02")
                .forEach(line -> assertThat(chat.respond(admin(), typed(line)).kind())
                        .as(line)
                        .isEqualTo(Response.Kind.RULING));
        send("/import riichi confirm", "Date,=Eva,Anna,Bruno,Carla\n2026-01-04,48.7,9.1,-17.6,-40.2\n");
        String export = new String(
                chat.respond(admin(), typed("/standings export"))
                        .rendered()
                        .file()
                        .orElseThrow()
                        .content(),
                UTF_8);
        String standings = say(admin(), "/standings");

        assertThat(send("/import confirm", export).kind()).isEqualTo(Response.Kind.REFUSAL);
        assertThat(games()).isEqualTo(5);
        say(admin(), "/standings forget confirm");
        say(admin(), "/settings language:" + language);
        send("/import confirm", export);

        assertThat(say(admin(), "/standings")).isEqualTo(standings);
    }

    @Test
    void anImportedGameReadsBackAsItWasCounted() {
        send(
                "/import confirm",
                "Date,Name,Score,Result\n2026-01-04,Anna,40000,55\n,Bruno,30000,5\n,Carla,20000,-20\n,Dario,10000,-40\n");
        send("/import poker confirm", NIGHTS);

        assertThat(say(admin(), "/table show game:1")).contains("+55.0", "40000");
        assertThat(say(admin(), "/ledger show game:2")).contains("+12.50");
    }

    private Response send(String line, String file) {
        return chat.respond(admin().sending(fileOf(file)), typed(line));
    }

    private static Optional<Upload> fileOf(String text) {
        return Optional.of(Upload.of(text.getBytes(UTF_8)));
    }

    private Response press(Response shown, String label) {
        String change = shown.rendered().buttons().stream()
                .flatMap(List::stream)
                .filter(button -> button.label().equals(label))
                .findAny()
                .orElseThrow()
                .change();
        return chat.respond(
                admin(), new ChatAction.Press(shown.rendered().commandLine().orElseThrow(), change, Optional.empty()));
    }

    private int games() {
        return new SqlGames(opened.get(0)).seenFrom(Player.PLACE).head().games();
    }
}
