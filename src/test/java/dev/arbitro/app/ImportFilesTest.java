package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as clubs keep them, through the command line. In the tables below, a ¶ ends a line. */
class ImportFilesTest {
    private static final String NIGHT = "Date,Name,Net\n2026-01-09,Niccolò,5\n2026-01-09,Bruno,-5\n";

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``        | Club;;¶;;¶Data;Nome;Entrata;Uscita¶03/04/2026;Anna;20,00 €;1.047,50 €¶;Bo;1.000 €;¶;Bo;27,5;0¶;Totale;1;1 | 2026-04-03 Anna 1027.5 Bo -1027.5
            ``        | Date,Player,Net¶1/16/2026,Anna,$10.00¶1/16/2026,Bo,(4.00)¶1/16/2026,Cy,-$6.00¶,,0                | 2026-01-16 Anna 10 Bo -4 Cy -6
            ``        | Date,Name,Net¶4-Jan-26,Anna,1¶,Bo,-1¶4-Jan-26,Anna,2¶,Bo,-2                                     | 2026-01-04 Anna 1 Bo -1; 2026-01-04 Anna 2 Bo -2
            poker     | ,Anna,Bo,Cy,Remark¶2026-01-11 01:30,1,0,-1,¶46031,3,-3,-,fun¶,4,-3,-1,                          | 2026-01-09 Anna 3 Bo -3; 2026-01-10 Anna 1 Bo 0 Cy -1
            poker mdy | Date,Anna,Bo¶01/03/2026,1,-1                                                                    | 2026-01-03 Anna 1 Bo -1
            poker     | Date,Anna,Bo¶26-04-18,1,-1¶26-03-07,2,-2                                                        | 2026-03-07 Anna 2 Bo -2; 2026-04-18 Anna 1 Bo -1
            poker date:2026-02-01 | Anna,Bo¶1,-1                                                                        | 2026-02-01 Anna 1 Bo -1
            cents     | player_nickname,player_id,session_start_at,buy_in,buy_out,stack¶al,1,2026-03-14T01:00:00Z,500,,900¶Bo,2,2026-03-13T20:00:00Z,500,200,0¶Ann,1,2026-03-13T21:00:00Z,500,400,0¶Bo,3,,100,100,0 | 2026-03-13 al 3 Bo -3
            ``        | Date,P1,P2,P3,P4,Score 1,Score 2,Score 3,Score 4¶2026-01-04,A,B,C,,50000,35000,20000,           | 2026-01-04 A 45 B -5 C -40
            rules:ema | Data;Est;Punti;Sud;Punti;Ovest;Punti;Nord;Punti¶6/3/26;A;44.300;B;31.200;C;45.700;D;-1.200      | 2026-03-06 A 19.3 B -3.8 C 30.7 D -46.2
            ``        | Date,Seat,Name,Points¶2026-01-04,N,D,30¶,W,C,30¶,S,B,20¶,E,A,20                                 | 2026-01-04 A -20 B -30 C 40 D 10
            ``        | Date,Name,Points,Score¶2026-01-04,A,50000,30¶,B,35000,0¶,C,20000,-30                            | 2026-01-04 A 30 B 0 C -30
            ``        | Score,North,Score,West,Score,South,Score,East,Date¶1E+4,D,20000,C,30000,Media,40000,A,2026-01-04¶1,,2,,3,,4,,Total | 2026-01-04 A 50 Media 10 C -20 D -40
            whole     | player_nickname,player_id,session_start_at,net¶Sum,1,2026-03-14 05:30:00+0100,5¶Bo,2,,-5¶Total,,,0 | 2026-03-13 Sum 5 Bo -5
            poker     | Date,Anna,Bo¶,-,-¶2026-01-02,,¶2026-01-04,1,-1                                                  | 2026-01-04 Anna 1 Bo -1
            poker skip date:2026-02-01 | Anna,Bo¶1,-1¶2,-2¶3,-3                                                         | 2026-02-01 Anna 1 Bo -1; 2026-02-01 Anna 2 Bo -2
            poker     | Event,Date,Anna,Bo¶Grand Prix,2026-01-04,1,-1                                                   | 2026-01-04 Anna 1 Bo -1
            mcr       | Date,A,B,C,D¶2026-01-04,120,-20,-20,-80                                                         | 2026-01-04 A 4 B 1.5 C 1.5 D 0
            hk        | Date,Name,Score¶2026-01-04,A,48¶,B,-16¶,C,-16¶,D,-16                                            | 2026-01-04 A 48 B -16 C -16 D -16
            ``        | game,date,league,player,place,score,result,currency¶1,2026-01-04,mcr,A,1,9,4,¶1,2026-01-04,mcr,B,3,-5,1,¶1,2026-01-04,mcr,C,2,0,2,¶1,2026-01-04,mcr,D,4,-14,0, | 2026-01-04 A 4 B 1 C 2 D 0
            riichi    | Date,A,B,C,D¶2026-01-04,17300,6000,-7000,-16300                                                 | 2026-01-04 A 17.3 B 6 C -7 D -16.3
            """)
    void theseAreRead(String words, String file, String games) throws IOException {
        assertThat(run(file.replace('¶', '\n').getBytes(UTF_8), words + " --yes")
                        .path("recorded")
                        .asBoolean())
                .isTrue();

        StringBuilder stored = new StringBuilder();
        String game = "";
        for (String row :
                json("standings", "export").get("csv").asText().lines().skip(1).toList()) {
            String[] cells = row.replace("\"", "").split(",", -1);
            stored.append(cells[0].equals(game) ? "" : "; " + cells[1]).append(" " + cells[3] + " " + cells[6]);
            game = cells[0];
        }
        assertThat(stored.substring(2)).isEqualTo(games);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``        | Date,Anna,Bo¶2026-01-04,1,-1                                      | ambiguous     | Add riichi or poker
            poker     | Date,Anna,Bo¶01/03/2026,1,-1                                      | ambiguous     | Which day is 01/03/2026?
            ``        | player_nickname,player_id,session_start_at,net¶A,1,,5¶B,2,,-5     | ambiguous     | cents
            mcr       | Date,A,B,C,D¶2026-01-04,4,2,1,0                                   | unbalanced    | not to zero
            poker     | Name,2026-01-04,2026-01-11¶Anna,1,2¶Bo,-1,-2                      | bad-option    | dates as columns
            poker     | Anna,Bo¶1,-1¶2,-2¶3,-3                                            | ambiguous     | Line 4: It is the sum
            poker     | Date,Anna,Bo¶2026-01-04,1,-1¶soon,2,-2                            | bad-option    | soon is not a date.
            poker     | 2026-01-04,Anna,1,Bo,-1                                           | bad-option    | no header
            poker     | Date,Anna,Bo¶2026-01-04,1,-1¶¶2026-01-05,1O,-10                   | bad-option    | Line 4: 1O, under Anna
            poker     | Date,Anna,Bo¶25/1/2026,1,-1¶26/1/2026,1,-1¶1/27/2026,1,-1         | bad-option    | Line 4: 1/27/2026
            poker     | Date,Anna,Bo¶2026-01-04,1,-1¶"2026-01-05,1,-1                     | bad-option    | line 3 does not end
            poker     | Date,Anna,Bo¶2026-01-04,€1,-$1                                    | contradiction | Line 2
            poker uma:15/5 | Date,Anna,Bo¶2026-01-04,1,-1                                 | bad-option    | uma:15/5 does not apply
            ``        | Date,Name,Score¶2026-01-04,A,#REF!¶,B,30000¶,C,30000¶,D,30000       | bad-option    | Line 2: #REF!
            ``        | Date,Name,Score¶2026-01-04,A,30000¶,B,30000¶,C,30000¶,D,30000     | unbalanced    | start:30000
            riichi    | Date,A,B,C,D¶2026-01-04,48.7,9.1,-17.6,-40.3                      | unbalanced    | add up to −0.1
            """)
    void theseAreRefusedByTheirCause(String words, String file, String error, String cause) throws IOException {
        JsonNode refusal = run(file.replace('¶', '\n').getBytes(UTF_8), words + " --yes");

        assertThat(refusal.path("error").asText()).isEqualTo(error);
        assertThat(refusal.path("message").asText()).contains(cause);
        assertThat(json("standings", "export").get("rows").asInt()).isZero();
    }

    @Test
    void anotherEncodingIsToldHowToSaveIt() throws IOException {
        for (byte[] file : List.of(
                NIGHT.getBytes(ISO_8859_1),
                NIGHT.getBytes(UTF_16),
                NIGHT.replace('ò', 'o').getBytes(UTF_16LE))) {
            assertThat(run(file, "").path("message").asText()).contains("CSV UTF-8");
        }
    }

    @Test
    void itOnlyPreviewsWithoutYesAndAddsNothingTheSecondTime() throws IOException {
        byte[] file = ("\uFEFF" + NIGHT.replace(",", "\t").replace("\n", "\r\n")).getBytes(UTF_8);

        assertThat(run(file, "")).hasToString("{\"ok\":true,\"imported\":1,\"skipped\":0,\"recorded\":false}");
        assertThat(run(file, "--yes")).hasToString("{\"ok\":true,\"imported\":1,\"skipped\":0,\"recorded\":true}");
        assertThat(run(file, "--yes")).hasToString("{\"ok\":true,\"imported\":0,\"skipped\":1,\"recorded\":false}");
    }

    private JsonNode run(byte[] file, String words) throws IOException {
        Path saved = Files.write(home.resolve("club.csv"), file);
        return json(Stream.concat(Stream.of("import", saved.toString()), Stream.of(words.split(" ")))
                .toArray(String[]::new));
    }

    private JsonNode json(String... arguments) throws IOException {
        String[] all = Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new);
        return Loopback.JSON.readTree(
                ProgramRun.of(home, Map.of("ARBITRO_ZONE", "UTC"), all).out());
    }
}
