package dev.arbitro.game.mahjong.riichi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.YakuName;
import dev.arbitro.game.mahjong.rules.Dealer;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.ClaimCheck;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Objection;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class MissedClaimTest {

    @ParameterizedTest
    @CsvFileSource(resources = "missed-claims.csv", delimiter = '|', quoteCharacter = '"')
    void aClaimFailsForItsOwnReason(String yaku, String hand, String reason) {
        String line = "/riichi " + hand + " " + yaku;

        assertThat(Player.ENGLISH.json(line).path("missed").toString()).isEqualTo("[\"" + yaku + "\"]");
        assertThat(Player.ENGLISH.reads(line).lines())
                .anyMatch(said -> said.startsWith("No ") && said.contains(reason));
        assertThat(Player.ITALIAN.reads(line)).contains("\nNiente ");
    }

    /** The table above has a row for every way in which dealt hands fail any claim that a text can make. */
    @Test
    void everyWayToFailHasARow() throws IOException {
        Set<String> tested = new HashSet<>();
        try (InputStream rows = requireNonNull(getClass().getResourceAsStream("missed-claims.csv"))) {
            new String(rows.readAllBytes(), UTF_8)
                    .lines()
                    .filter(row -> !row.startsWith("#"))
                    .forEach(row -> {
                        String[] cells = row.split("\\|", -1);
                        RiichiQuery query =
                                RiichiReader.READER.read(Input.of(cells[1] + " " + cells[0]), Player.ENGLISH.request());
                        tested.addAll(waysToFail(
                                query, List.of(YakuName.withId(cells[0].strip()).orElseThrow())));
                    });
        }
        Set<String> met = new TreeSet<>();
        Dealer dealer = new Dealer(14);
        for (int deal = 0; deal < Effort.of(300, 2000); deal++) {
            met.addAll(waysToFail(Queries.of(dealer.win()), nameable()));
        }

        assertThat(met).isSubsetOf(tested);
        assertThat(Stream.of(Objection.Reason.values())
                        .filter(reason -> tested.stream().noneMatch(way -> way.endsWith(" " + reason))))
                .containsExactlyInAnyOrder(Objection.Reason.NOT_DECLARED, Objection.Reason.NOT_SELF_DRAWN);
    }

    @Test
    void aClaimHasAnObjectionExactlyWhenItIsNotScored() {
        Dealer dealer = new Dealer(15);
        for (int deal = 0; deal < 2000; deal++) {
            Win win = dealer.win();
            RiichiRules rules = RulePreset.values()[deal % 5].rules();
            if (Scorer.judge(win, rules) instanceof Verdict.Score score) {
                ClaimCheck check = new ClaimCheck(win, rules, score.reading(), score.awards());
                List<HanSource> awarded =
                        score.awards().stream().map(Award::hanSource).toList();
                all().forEach(yaku -> assertThat(check.objectionTo(yaku).isEmpty())
                        .as("%s of %s", yaku, win)
                        .isEqualTo(awarded.contains(yaku)));
            }
        }
    }

    @Test
    void theWayOfWinningIsNotInTheTiles() {
        Win win = RiichiReader.READER
                .read(Input.of("123m456p23s33z777z +4s"), Player.ENGLISH.request())
                .win();
        RiichiRules rules = RulePreset.TENHOU.rules();
        Verdict.Score score = (Verdict.Score) Scorer.judge(win, rules);
        ClaimCheck check = new ClaimCheck(win, rules, score.reading(), score.awards());

        assertThat(all().filter(yaku -> !nameable().contains(yaku) && yaku != Yaku.MENZEN_TSUMO))
                .allMatch(yaku -> check.objectionTo(yaku).orElseThrow().reason() == Objection.Reason.NOT_DECLARED);
        assertThat(check.objectionTo(Yaku.MENZEN_TSUMO).orElseThrow().reason())
                .isEqualTo(Objection.Reason.NOT_SELF_DRAWN);
    }

    @Test
    void claimsThatHoldLeaveTheListEmpty() {
        assertThat(Player.ENGLISH
                        .json("/riichi 234m456p34s88s678s +5s pinfu tanyao")
                        .path("missed")
                        .toString())
                .isEqualTo("[]");
    }

    @Test
    void aClaimIsAnsweredInARefusalToo() {
        JsonNode refusal = Player.ENGLISH.json("/riichi 123m456p789s13s55p +2s pinfu");

        assertThat(refusal.path("error").asText()).isEqualTo("no-yaku");
        assertThat(refusal.path("missed").toString()).isEqualTo("[\"pinfu\"]");
        assertThat(refusal.path("message").asText()).contains("2s was a middle wait, and pinfu needs a two-sided one");
    }

    private static Stream<HanSource> all() {
        return Stream.concat(Stream.of(Yaku.values()), Stream.of(Yakuman.values()));
    }

    /** The others are words for how the hand was won, which are taken on trust. */
    private static List<HanSource> nameable() {
        return all().filter(yaku -> yaku != Yaku.MENZEN_TSUMO
                        && Ids.find(RiichiWord.class, Names.id(yaku)).isEmpty())
                .toList();
    }

    private static List<String> waysToFail(RiichiQuery query, List<HanSource> claims) {
        RiichiRules rules = query.table().rules();
        Verdict verdict = Scorer.judge(query.win(), rules);
        ClaimCheck check = verdict instanceof Verdict.Score score
                ? new ClaimCheck(query.win(), rules, score.reading(), score.awards())
                : new ClaimCheck(query.win(), rules, ((Verdict.NoYaku) verdict).reading(), List.of());
        return claims.stream()
                .flatMap(claim -> check.objectionTo(claim).map(objection -> claim + " " + objection.reason()).stream())
                .toList();
    }
}
