package dev.arbitro.game.mahjong.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.testing.Club;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableCommandTest {
    private static final String PINFU = "123m456p789s23s55p +1s";

    private final Club club = new Club().after("start Anna Bruno Carla Dario");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/table ron Carla 3 30 from Bruno",
                "/table ron carla from BRUNO 3 han 30 fu",
                "/partita ron Carla 3 30 da Bruno",
                "/table ron Carla: 3h30f, Bruno",
                "/table ron Carla 3900 from Bruno",
                "/table ron Carla off Bruno 3,900 points",
                "/table Carla ron Bruno 3900",
                "/table ron Carla Bruno 3 30",
                "/table Carla wins 3 30 from Bruno",
                "/table Carla 3 han 30 fu ron from Bruno",
                "/table Bruno dealt into Carla 3900",
                "/partita Carla vince su Bruno 3 han 30 fu",
                "/table ron @Carla tanyao pinfu dora 1 off Bruno",
                "/table ron Carla " + PINFU + " dora:5p riichi from Bruno",
                "/table ron Carla " + PINFU + " dora 1 from Bruno riichi: Carla",
                "/table ron Carla " + PINFU + " riichi and dora 1 from Bruno"
            })
    void aRonIsReadHoweverItIsWorded(String line) {
        assertThat(club.reads(line))
                .startsWith("Bruno pays 3900 to Carla\nAnna 25000 · Bruno 21100 · Carla 28900 · Dario 25000\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ron Crala 3 30 from Bruno      | bad-player    | ron Carla 3 30 from Bruno
            ron Carla 3 30 from Brun       | bad-player    | ron Carla 3 30 from Bruno
            ron Carla 3 30 from Carla      | contradiction | ron Carla 3 30 from Anna
            ron Carla 3 30                 | bad-player    | ron Carla 3 30 from Anna
            ron Carla 3 from Bruno         | bad-option    | ron Carla 3 from Bruno 30fu
            ron Carla 1 30 and Drio 1 30 from Anna | bad-player | ron Carla 1 30 and Dario 1 30 from Anna
            tsumo Anna 3 30 from Bruno     | contradiction | ron Anna 3 30 from Bruno
            ron Anna 1 30 and Anna 2 30 from Dario | bad-player | ron Anna 1 30 and Bruno 2 30 from Dario
            tsumo 3 30                     | bad-player    | tsumo Anna 3 30
            tsumo Anna mangan liable:Bruno | contradiction |
            draw Anna riichi:Ann           | bad-player    | draw Anna riichi:Anna
            ron Carla 4000 from Bruno      | contradiction | ron Carla 3 han 30 fu from Bruno
            tsumo Anna 12000               | ambiguous     | tsumo Anna mangan
            Anna wins 3 30                 | bad-player    | Anna wins 3 30 from Bruno
            draw Anna tenpai Bruno noten   | ambiguous     | draw Anna noten:Bruno,Carla,Dario
            tsmo Anna 3 30                 | bad-option    | tsumo Anna 3 30
            penalty Bruno                  | bad-option    | penalty Bruno 10
            chombo                         | bad-player    | chombo Anna
            start E F G H rules:eam        | bad-option    | start E F G H rules:ema
            start E F G H lenght:east      | bad-option    | start E F G H length:east
            start E F G rules:ema          | contradiction | start E F G rules:tenhou
            start E F G H return:20000     | contradiction |
            start F G H2 h2                | bad-player    |
            start Anna F G H               | bad-player    |
            start E F                      | player-count  |
            result E 1 F 2 G 3 date:2999-01-01 | bad-option |
            result E 42300 F 31000 G 18000 H 9700 | unbalanced | result E 41300 F 31000 G 18000 H 9700
            result E 30000 F 30000 G 30000 H 30000 | unbalanced | result E 30000 F 30000 G 30000 H 30000 start:30000
            """)
    void badInputIsRefusedWithARepairAndChangesNothing(String entry, String error, @Nullable String fix) {
        JsonNode before = club.enter("/table history");

        JsonNode refusal = club.enter("/table " + entry);

        assertThat(refusal.path("error").asText()).isEqualTo(error);
        assertThat(refusal.path("fix").asText()).isEqualTo(fix == null ? "" : "/table " + fix);
        assertThat(club.enter("/table history")).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ron, Carla, Bruno, 3 han, 30 fu                         | ron Carla 3 30 from Bruno
            Tsumo, Anna, Haneman                                    | tsumo Anna haneman
            Tsumo, Bruno, 2 han, Back, 3 han, 20 fu                 | tsumo Bruno 3 20
            Ron, Carla, Bruno, Yakuman, Dario                       | ron Carla yakuman liable:Dario from Bruno
            Riichi, Dario, Draw, Dario, Anna, Done                  | draw Anna Dario riichi:Dario
            Draw, Nobody                                            | draw
            More, Double ron, Anna, Bruno, 1 han, 40 fu, Dario, Mangan, Done | ron Bruno 1 40 and Dario mangan from Anna
            More, Nagashi, Carla, Nobody                            | draw nagashi:Carla
            More, Abort                                             | abort
            More, Chombo, Bruno                                     | chombo Bruno
            More, Penalty, Bruno, −10, More, End game               | penalty Bruno 10; end
            More, Cancel game, Undo                                 | show
            """)
    void tapsRecordWhatTypingDoes(String taps, String entries) {
        club.tap("/table", taps);

        assertThat(club.enter("/table"))
                .isEqualTo(new Club()
                        .after("start Anna Bruno Carla Dario; " + entries)
                        .enter("/table"));
    }

    @Test
    void anOldScoreboardNeverRecordsAgainstALaterHand() {
        String ron = club.preview().press("/table", "Ron");
        String winner = club.preview().press(ron, "Carla");
        String undo = club.preview().press("/table", "Undo");
        String mangan = club.preview().press(club.preview().press(winner, "Bruno"), "Mangan");
        club.after("draw");

        assertThat(List.of(mangan, undo))
                .allSatisfy(line ->
                        assertThat(club.enter(line).get("error").asText()).isEqualTo("out-of-date"));
        assertThat(club.reads(winner)).startsWith("East 2 · 1 honba").contains("out of date");
        assertThat(club.reads(ron)).startsWith("East 2: who won?").contains("out of date");
        assertThat(club.position()).isEqualTo("E2 1 0");
    }

    @Test
    void aRiichiRulingIsRecordedWithTheTablesSeatAndCounters() {
        club.after("abort; riichi Anna");

        club.tap("/riichi " + PINFU + " seat:W round:S honba:5", "Record this, Anna, Bruno");

        assertThat(club.figures("scores")).isEqualTo("28200 21800 25000 25000");
        assertThat(new Club()
                        .preview().outcome("/riichi " + PINFU).reply().actions().stream()
                                .flatMap(List::stream))
                .noneMatch(action -> action.change().startsWith("tap:"));
    }

    @Test
    void aCommandFindsItsTableByNameThenByLastUse() {
        club.after("start Elena Fabio Gina; draw; riichi Anna; abort; end Fabio; undo; cancel; draw Anna");

        assertThat(club.enter("/table show Anna").get("honba").asInt()).isEqualTo(2);
        assertThat(club.enter("/table show Gina").get("cancelled").asBoolean()).isTrue();
        assertThat(club.enter("/table undo Gina").get("round").asText()).isEqualTo("E2");
    }

    @Test
    void aGameCannotBeReopenedWhileOneOfItsPlayersSitsElsewhere() {
        club.after("end; start Anna Fabio Gina");

        assertThat(club.enter("/table undo Bruno").get("error").asText()).isEqualTo("bad-player");
    }

    @Test
    void namesKeepTheirFirstSpellingAndTwoAccountsMayShareOne() {
        club.after("end; start ANNA, Big Tony, Dora, Ema; ron big tony 1 30 and Dora 1 30 from Ema; end");
        assertThat(club.enter("/table").get("scores").fieldNames())
                .toIterable()
                .containsExactly("Anna", "Big Tony", "Dora", "Ema");

        JsonNode state = club.after("start <@7> <@8> Gina").enter("/table riichi <@!8>");

        assertThat(state.get("scores").toString()).isEqualTo("{\"Anna\":35000,\"Anna 2\":34000,\"Gina\":35000}");
    }

    @Test
    void theChatsSettingsHoldUnlessAnOptionIsTyped() {
        Club house = new Club()
                .withSetting("rules", "ema")
                .withSetting("uma", "20/10")
                .withSetting("return", "35000")
                .withSetting("length", "east");

        assertThat(house.reads("/table start A B C D"))
                .contains("EMA", "East only", "start 30000, return 35000", "uma 20/10/−10/−20");
        assertThat(house.reads("/table start E F G tenhou start:40000 hanchan"))
                .contains("East and South", "start 40000, return 40000", "uma 20/0/−20");
    }

    @Test
    void aRiichiNeedsItsStickOnlyWhereAScoreCannotFallBelowZero() {
        assertThat(Club.playing("start:8000")
                        .after("ron B mangan from A")
                        .enter("/table riichi A")
                        .get("error")
                        .asText())
                .isEqualTo("contradiction");
        assertThat(Club.playing("start:8000 ema")
                        .after("ron B mangan from A; riichi A")
                        .figures("scores"))
                .startsWith("-1000");
    }

    @Test
    @Tag("exhaustive")
    void aFullGameCanOnlyBeClosed() {
        IntStream.range(1, GameLog.MAX_ENTRIES).forEach(entry -> club.enter("/table abort"));

        assertThat(club.enter("/table draw").get("error").asText()).isEqualTo("limit-reached");
        assertThat(club.reads("/table history")).contains("1000 entries", "page:2");
        assertThat(club.enter("/table end").get("over").asBoolean()).isTrue();
    }

    @Test
    void aPlaceHasALimitOfOpenTables() {
        IntStream.range(1, GameLog.MAX_OPEN_GAMES)
                .forEach(table -> club.after("start a%1$d b%1$d c%1$d".formatted(table)));

        assertThat(club.enter("/table start X Y Z").get("error").asText()).isEqualTo("limit-reached");
        assertThat(club.after("cancel Anna")
                        .enter("/table start X Y Z")
                        .get("ok")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void autocompleteOffersThePlayers() {
        assertThat(club.preview().suggestions("table", "ron C")).anyMatch(choice -> choice.startsWith("ron Carla"));
        assertThat(club.preview().suggestions("table", "ron Carla 3 30")).contains("ron Carla 3 30 from Bruno");
    }

    @Test
    void aFinishedGamesPictureHasItsGraph() {
        int open = club.after("draw Anna").preview().sees("/table").getHeight();

        assertThat(club.after("end").preview().sees("/table").getHeight()).isGreaterThan(open + 300);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Bruno riichi                       | riichi Bruno
        Bruno dichiara riichi              | riichi Bruno
        Carla tsumo haneman                | tsumo Carla haneman
        Carla riichi tsumo pinfu           | tsumo Carla riichi pinfu
        Carla wins by tsumo 2000/4000      | tsumo Carla mangan
        tsumo Carla 1000 500               | tsumo Carla 2 30
        tsumo Carla 8000                   | tsumo Carla mangan
        tsumo Anna 2600 all                | tsumo Anna 3 40
        tsumo Anna 4000 a testa            | tsumo Anna mangan
        ron Anna 96000 from Dario          | ron Anna yakuman x2 from Dario
        double ron Anna 1500 and Carla 2000 from Dario | ron Anna 1 30 and Carla 2 30 from Dario
        Anna and Dario tenpai              | draw Anna Dario
        draw Bruno noten                   | draw Anna Carla Dario
        patta tutti noten                  | draw
        draw nobody noten                  | draw everyone
        Dario chombo                       | chombo Dario
        """)
    void anEntryMayBeSaidAsATableSaysIt(String said, String plain) {
        Club other = new Club().after("start Anna Bruno Carla Dario");

        JsonNode state = club.enter("/table " + said);

        assertThat(state.path("ok").asBoolean()).isTrue();
        assertThat(state).isEqualTo(other.enter("/table " + plain));
    }

    @Test
    void aPaymentMayIncludeTheHonbaAndIsAskedAboutWhereItMayOrMayNot() {
        club.after("draw Anna");

        assertThat(club.enter("/table ron Carla 1300 from Bruno").path("choices"))
                .extracting(JsonNode::asText)
                .containsExactly("/table ron Carla 1 han 30 fu from Bruno", "/table ron Carla 1 han 40 fu from Bruno");
        assertThat(club.reads("/table ron Carla 8300 from Bruno"))
                .startsWith("Bruno pays 8300 to Carla")
                .contains("The payment includes 1 honba.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        bruno riichi                 | Bruno declares riichi
        carla wins 7700 from anna    | Anna pays 7700 to Carla
        draw, anna and dario tenpai  | Draw: Bruno and Carla pay
        nobody tenpai                | Draw: nobody pays
        scores?                      | Anna 25000
        tsumo 3 30                   | 3 han 30 fu
        Elena riichi                 | I can't tell
        cancel                       | I can't tell
        """)
    void whileATableIsOpenAnEntryAboutItsPlayersNeedsNoCommand(String text, String reply) {
        assertThat(club.reads(text)).startsWith(reply);
    }
}
