package dev.arbitro.core.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.app.Games;
import dev.arbitro.core.Chapter;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Topic;
import dev.arbitro.core.builtin.Builtins;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.MahjongGame;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.picture.Canvas;
import dev.arbitro.testing.AnyText;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RuleBookTest {

    private final Player player = Player.ENGLISH;

    static List<Topic> topics() {
        return Games.all().stream()
                .flatMap(game -> game.chapter().stream())
                .flatMap(chapter -> chapter.sections().stream())
                .flatMap(section -> section.topics().stream())
                .toList();
    }

    static List<String> ids() {
        return topics().stream().map(Topic::id).toList();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void anEntryIsShortHasAPictureAndAnExampleThatGetsARuling(String id) {
        for (Player reader : List.of(Player.ENGLISH, Player.ITALIAN)) {
            String line = "/rules " + id;
            TopicRuling entry = (TopicRuling) reader.outcome(line);

            assertThat(entry.topic().id()).isEqualTo(id);
            assertThat(reader.reads(line)).doesNotContain("{", "*").hasSizeLessThan(1000);
            assertThat(reader.sees(line).getWidth()).isEqualTo(Canvas.WIDTH);
            entry.page()
                    .example()
                    .ifPresent(example ->
                            assertThat(reader.outcome(example)).as(example).isInstanceOf(Ruling.class));
        }
    }

    @Test
    void everyEntryAndTheListFitBothPlatforms() {
        for (Language language : Language.values()) {
            AnyText.isRuledOnOrRefusedWithinEveryLimit("/rules ", language);
            Effort.oneIn(10, ids()).forEach(id -> AnyText.isRuledOnOrRefusedWithinEveryLimit("/rules " + id, language));
        }
    }

    @Test
    void everyNameInTheListFindsItsOwnTopic() {
        for (Player reader : List.of(Player.ENGLISH, Player.ITALIAN)) {
            String list = reader.reads("/rules");
            for (Topic topic : topics()) {
                String name = topic.name().plain(reader.request().language());

                // The fan of Chinese Official and Hong Kong are listed by entries of their own.
                assertThat(list.contains(name) || name.endsWith("(MCR)") || name.endsWith("(Hong Kong)"))
                        .as(name)
                        .isTrue();
                assertThat(reader.json("/rules " + name).path("topic").asText())
                        .as(name)
                        .isEqualTo(topic.id());
            }
        }
    }

    @Test
    void everyOtherNameFindsItsTopicOrOffersIt() {
        for (Topic topic : topics()) {
            for (String name : topic.names()) {
                TopicRuling entry = (TopicRuling) player.outcome("/rules " + name);

                assertThat(Stream.concat(Stream.of(entry.topic()), entry.seeAlso().stream()))
                        .as(name)
                        .extracting(Topic::id)
                        .contains(topic.id());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /yaku chanta                          | chanta
            /regole sette coppie                  | chiitoitsu
            /rules all simples                    | tanyao
            /rules all triplets                   | toitoi
            /rules half flush                     | honitsu
            /rules ace high flush                 | flush
            /rules Chūren Pōtō                    | chuuren
            /rules 平和とは                        | pinfu
            /rules what is pinfu?                 | pinfu
            /rules in riichi, how many han is chanta | chanta
            /rules can I ron in furiten           | furiten
            /rules what is ron in riichi          | ron
            /rules how many cards in omaha        | omaha
            /rules side pots                      | side-pot
            /rules straight flush                 | straight-flush
            /rules what is a flush in poker       | flush
            /rules flush in riichi                | chinitsu
            /rules flush in mahjong               | single-suit-flush
            /rules tenhou                         | tenhou
            /rules rules:tenhou                   | tenhou-rules
            /rules poker                          | poker-basics
            /regole colore                        | flush
            /regole cos'è il kicker nel poker?    | kicker
            /regole chi paga il chombo            | chombo
            /regole poker all'italiana            | italian
            /help furiten                         | furiten
            /help equity                          | equity
            /aiuto sette coppie                   | chiitoitsu
            what is pinfu?                        | pinfu
            perché il pinfu vale solo 20 fu?      | pinfu
            why isn't that pinfu                  | pinfu
            hey guys what is furiten please       | furiten
            quanti han vale chanta                | chanta
            /regole chi è il mazziere             | dealer
            why can I not win with no yaku?       | yaku
            """)
    void aTopicIsFoundByAnyNameAndInsideAQuestion(String line, String topic) {
        assertThat(player.json(line).path("topic").asText()).isEqualTo(topic);
    }

    @Test
    void helpPrefersACommandsOwnName() {
        assertThat(player.json("/help riichi").path("command").asText()).isEqualTo("riichi");
        assertThat(player.json("/help /equity").path("command").asText()).isEqualTo("odds");
        assertThat(player.json("/help punti").path("command").asText()).isEqualTo("points");
    }

    @Test
    void aWordWithTwoMeaningsHasAButtonForTheOther() {
        assertThat(player.press("/rules flush", "Chinitsu")).isEqualTo("/rules chinitsu");
        assertThat(player.press("/help chanta or junchan", "Junchan")).isEqualTo("/rules junchan");
    }

    @Test
    void anUnknownTopicOffersTheNearest() {
        assertThat(player.error("/rules zzzz")).isEqualTo("unknown-topic");
        assertThat(player.error("/rules ?!,")).isEqualTo("unknown-topic");
        assertThat(player.json("/rules what is furitne").path("fix").asText()).isEqualTo("/rules furiten");
        assertThat(player.json("/help chnta").path("fix").asText()).isEqualTo("/rules chanta");
        assertThat(player.json("/rules sansho").path("choices").toString())
                .contains("/rules sanshoku-doujun", "/rules sanshoku-doukou");
    }

    @Test
    void noOtherCommandOpensAChapter() {
        Chapter closed = () -> {
            throw new AssertionError("opened");
        };
        Referee referee = Builtins.refereeFor(List.of(MahjongGame.riichi().withChapter(closed)));

        for (String line : List.of("/help", "/help riichi", "/start", "/settings", "/points 3 30")) {
            assertThat(referee.rule(line, player.request())).as(line).isInstanceOf(Ruling.class);
        }
        assertThat(referee.rule("/riichi 123m pinfu", player.request()))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(MahjongError.TILE_COUNT));
        assertThat(new RuleBook(List.of(closed)).compare(Input.of("Ah Kh Qx"), player.request()))
                .isEmpty();
    }
}
