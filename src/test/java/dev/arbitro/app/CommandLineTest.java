package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.platform.terminal.Stdio;
import dev.arbitro.testing.Effort;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {

    @TempDir
    Path home;

    @Test
    void aRulingIsPrintedAndNoDatabaseIsOpened() {
        ProgramRun run = typing("", "mahjong", "11112345678999");
        typing("/settings\n", "batch");

        assertThat(run.exit()).isEqualTo(ExitStatus.OK);
        assertThat(run.out()).startsWith("6 points: 111 123 456 789 99\n");
        assertThat(run.err()).isEmpty();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void flagsStandAnywhereAndTextMayLookLikeAFlagOrAFile() {
        assertThat(typing("", "--json", "shout", "fus", "--lang=it").out()).startsWith("{\"ok\":true,\"count\":1,");
        assertThat(typing("", "showdown", "@anna:AsKs", "2h2d", "board:3c4d9hTsJc", "--json")
                        .out())
                .contains("\"@anna\"");
        assertThat(typing("", "points", "-1", "30").exit()).isEqualTo(ExitStatus.REFUSED);
        assertThat(typing("", "settings", "lang:it").out()).startsWith("Settings belong to a chat");
    }

    @ParameterizedTest
    @CsvSource({
        "--help, arbitro backup FILE",
        "serve --help, arbitro backup FILE",
        "restore club.db -h, arbitro backup FILE",
        "help setup, arbitro backup FILE",
        "shout --help, /shout fusrodah"
    })
    void helpIsGivenForAnActionOrACommand(String call, String help) {
        ProgramRun run = typing("", call.split(" "));

        assertThat(run.exit()).isEqualTo(ExitStatus.OK);
        assertThat(run.out()).contains(help);
    }

    @Test
    void thePictureIsWrittenWhereAsked() throws IOException {
        Path file = home.resolve("hand.png");

        assertThat(typing("", "shout", "fus", "--image", file.toString()).err()).contains("no picture");
        assertThat(file).doesNotExist();
        typing("", "hand", "AsKd", "--image", file.toString());
        assertThat(ImageIO.read(file.toFile()).getWidth()).isEqualTo(720);
    }

    @ParameterizedTest
    @CsvSource({
        "shout fus --jsno, no option --jsno",
        "shout fus --lang fr, takes en or it",
        "shout fus --image, --image needs a value",
        "hand AsKd --image /no/such/place.png, /no/such/place.png",
        "batch /no/such/file, /no/such/file: no such file",
        "batch a b, does not take",
        "serve now, does not take",
        "serve, @BotFather",
        "health, ARBITRO_HTTP_PORT"
    })
    void aWrongCallIsNamed(String call, String message) {
        ProgramRun run = typing("", call.split(" "));

        assertThat(run.exit()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(run.err()).contains(message);
    }

    @Test
    void theItalianDialogueRunsAsItsTranscript() {
        assertThat(typing("kq\njq\n1p\n3f\n4c\n", "poker", "--lang", "it").out())
                .isEqualTo("""
                carta:kq
                carta:jq
                carta:1p
                carta:3f
                carta:4c
                13 1
                11 1
                1 2
                3 3
                4 0
                RISULTATO:cartaAlta
                """);
    }

    @Test
    void theDialogueAsksAgainAndIsRefusedIfTheCardsRunOut() {
        ProgramRun mended = typing("kq\nkq\nzz\njq\n1p\n3f\n4c\n", "poker", "--lang", "it");

        assertThat(mended.out().lines().filter(line -> line.startsWith("carta:")))
                .hasSize(7);
        assertThat(mended.out()).endsWith("4 0\nRISULTATO:cartaAlta\n");
        assertThat(typing("kq\n", "poker").exit()).isEqualTo(ExitStatus.REFUSED);
    }

    @Test
    void theChatKeepsSettingsAndFollowsADialogue() {
        typing("/settings lang:it\n");
        ProgramRun chat = typing("shout fus\n\n/poker\nkq\n/shout fus ro\n/annulla\nquit\n/shout yol\n");

        assertThat(chat.out())
                .containsSubsequence("1 parola", "K♦", "2 parole", "Annullato.")
                .doesNotContain("YOL");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void batchReadsFilesAsEditorsSaveThem(Charset charset, boolean byteOrderMark) {
        String text = (byteOrderMark ? "\uFEFF" : "")
                + "# season\r\n/shout fus\r\n \u00A0\r\nrodah\r/poker\npoker K♦ J♦ A♠ 3♣ 4♥";
        ProgramRun run = ProgramRun.of(home, Map.of(), new ByteArrayInputStream(text.getBytes(charset)), "batch");

        assertThat(run.exit()).isEqualTo(ExitStatus.OK);
        assertThat(errorsIn(run)).containsExactly("", "unknown-command", "card-count", "");
    }

    @Test
    void batchKeepsTheOrderOfManyLines() {
        String lines = IntStream.range(0, 20_000)
                .mapToObj(line -> "points 1 30 sticks:" + line % 97)
                .collect(Collectors.joining("\n"));

        assertThat(typing(lines, "batch")
                        .out()
                        .lines()
                        .map(line -> Integer.valueOf(line.replaceAll(".*\"total\":(\\d+).*", "$1"))))
                .isEqualTo(IntStream.range(0, 20_000)
                        .mapToObj(line -> 1000 + 1000 * (line % 97))
                        .toList());
    }

    @Test
    void batchRefusesANameThatItCannotDecode() {
        byte[] latin = "/showdown Niccolò:AsKs 2h2d board:3c4d9hTsJc".getBytes(StandardCharsets.ISO_8859_1);

        assertThat(ProgramRun.of(home, Map.of(), new ByteArrayInputStream(latin), "batch")
                        .out())
                .contains("not UTF-8");
    }

    @Test
    void batchRefusesALineOfAnyLengthAndGoesOn() {
        byte[] megabyte = "1".repeat(1 << 20).getBytes(UTF_8);
        List<InputStream> pieces = new ArrayList<>();
        // A string holds up to 2,048 of them.
        IntStream.range(0, Effort.of(5, 2100)).forEach(unused -> pieces.add(new ByteArrayInputStream(megabyte)));
        pieces.add(new ByteArrayInputStream("\n/shout fus".getBytes(UTF_8)));

        assertThat(errorsIn(ProgramRun.of(
                        home, Map.of(), new SequenceInputStream(Collections.enumeration(pieces)), "batch")))
                .containsExactly("too-long", "");
    }

    @Test
    void batchAnswersEachLineBeforeItReadsTheNext() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Long> answeredAtEachRead = new ArrayList<>();
        InputStream oneLineAtATime =
                new ByteArrayInputStream("shout fus\r\n".repeat(3).getBytes(UTF_8)) {
                    @Override
                    public synchronized int read(byte[] into, int at, int max) {
                        answeredAtEachRead.add(out.toString(UTF_8).lines().count());
                        return super.read(into, at, Math.min(max, 11 - pos % 11));
                    }

                    @Override
                    public synchronized int available() {
                        return 0;
                    }
                };
        new Program(new Stdio(oneLineAtATime, out, System.err, false), Map.of("ARBITRO_CONFIG_DIR", home.toString()))
                .run(List.of("batch"));

        assertThat(answeredAtEachRead).startsWith(0L, 1L, 2L, 3L);
    }

    private static List<String> errorsIn(ProgramRun run) {
        return run.out()
                .lines()
                .map(line -> line.replaceAll(".*\"error\":\"([a-z-]+)\".*|.*", "$1"))
                .toList();
    }

    private ProgramRun typing(String input, String... arguments) {
        return ProgramRun.of(home, Map.of(), new ByteArrayInputStream(input.getBytes(UTF_8)), arguments);
    }
}
