package dev.arbitro.game.mahjong.chinese.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.reading.CheckedHand;
import dev.arbitro.game.mahjong.chinese.reading.ChineseReader;
import dev.arbitro.game.mahjong.chinese.reading.fan.FanName;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.chinese.wording.Layout;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Rules;
import dev.arbitro.game.mahjong.rules.hk.Faan;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import dev.arbitro.game.mahjong.rules.mcr.Difference;
import dev.arbitro.game.mahjong.rules.mcr.Fan;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A family's entries: the game, the few terms that tables argue about, and every fan with a hand that has it. */
public record ChineseChapter(Family family) implements Chapter {
    private static final Bundle WORDS = ChineseWords.WORDS.extendedBy(ChineseChapter.class);

    /** The hands are read only when a page is asked for. */
    private static final class Examples {
        static final Properties BY_TOPIC = load();

        private static Properties load() {
            try (InputStream in = requireNonNull(ChineseChapter.class.getResourceAsStream("examples.txt"))) {
                Properties examples = new Properties();
                examples.load(new InputStreamReader(in, UTF_8));
                return examples;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public boolean isPlayedUnder(Settings settings) {
        return Family.of(settings) == family;
    }

    @Override
    public List<Section> sections() {
        List<Topic> fan = house(Settings.NONE).rules().patterns().stream()
                .map(this::topic)
                .toList();
        return List.of(listed().get(0), new Section(WORDS.say(family.id() + "-fan.name"), fan));
    }

    /** The fan are too many for the book's index. The entries on them list them. */
    @Override
    public List<Section> listed() {
        List<Topic> topics = new ArrayList<>();
        topics.add(term("", house -> List.of())
                .withFocus(Topic.Focus.GAME)
                .withSynonyms(Family.vocabulary().wordsFor(family)));
        topics.add(term("-fan", house -> fanByWorth(house, 1, house.isMcr() ? 6 : HkRules.MAX_LIMIT)));
        if (family == Family.MCR) {
            topics.add(term("-middle-fan", house -> fanByWorth(house, 8, 16)));
            topics.add(term("-high-fan", house -> fanByWorth(house, 24, 88)));
        }
        topics.add(term("-payments", this::payments));
        topics.add(term(
                "-game", house -> List.of(WORDS.say("false-win", house.sheet().falseWinPrice()))));
        if (family == Family.MCR) {
            topics.add(term("-linking", house -> List.of()));
            topics.add(term("-readings", house -> differences()));
        }
        return List.of(new Section(WORDS.say("title." + family.id()), topics));
    }

    private Topic term(String suffix, Function<House, List<Text>> facts) {
        String id = family.id() + suffix;
        return Topic.of(id, WORDS, (input, request) -> page(id).withFacts(facts.apply(house(request.settings()))));
    }

    private Topic topic(Pattern pattern) {
        String id = ChineseWords.entryOf(family, pattern);
        return Topic.of(
                        id,
                        ChineseWords.FAN,
                        (input, request) -> page(id).withFacts(facts(pattern, house(request.settings()))))
                .named(WORDS.say("name." + family.id(), ChineseWords.name(pattern)))
                .withSynonyms(FanName.VOCABULARY.wordsFor(new FanName(ChineseWords.id(pattern))));
    }

    private List<Text> facts(Pattern pattern, House house) {
        Rules rules = house.rules();
        boolean isLimit = pattern instanceof Faan faan && faan.isLimitHand();
        String key = isLimit ? "worth.limit-hand" : pattern.maxTimes() > 1 ? "worth.each" : "worth";
        List<Text> facts = new ArrayList<>(List.of(WORDS.say(key, ChineseWords.size(house, rules.worth(pattern)))));
        List<? extends Pattern> excluded = rules.patterns().stream()
                .filter(lower -> rules.excludes(pattern, lower))
                .toList();
        if (!isLimit && !excluded.isEmpty()) {
            facts.add(WORDS.say("excludes", ChineseWords.names(excluded)));
        }
        if (pattern instanceof Fan fan && fan.isLinking()) {
            facts.add(WORDS.say("linking"));
        }
        return facts;
    }

    private List<Text> fanByWorth(House house, int least, int most) {
        Rules rules = house.rules();
        Map<Integer, List<Text>> byWorth = new TreeMap<>(Comparator.reverseOrder());
        rules.patterns()
                .forEach(pattern -> byWorth.computeIfAbsent(rules.worth(pattern), unused -> new ArrayList<>())
                        .add(ChineseWords.name(pattern)));
        return byWorth.entrySet().stream()
                .filter(row -> row.getKey() >= least && row.getKey() <= most)
                .map(row -> WORDS.say("line", row.getKey(), Text.join(", ", row.getValue())))
                .toList();
    }

    private List<Text> payments(House house) {
        Rules rules = house.rules();
        return IntStream.rangeClosed(rules.minimum(), house.isMcr() ? rules.minimum() : house.number(Switch.LIMIT))
                .mapToObj(points -> WORDS.say(
                        "payment",
                        ChineseWords.size(house, points),
                        ChineseWords.pays(rules.payment(points, false)),
                        ChineseWords.pays(rules.payment(points, true))))
                .toList();
    }

    private static List<Text> differences() {
        return Stream.of(Difference.values())
                .map(point -> WORDS.say("difference", WORDS.say("difference." + Ids.of(point) + ".chinese")))
                .toList();
    }

    /** The picture is of the arrangement that the scorer finds. */
    private Topic.Page page(String id) {
        String text = requireNonNull(Examples.BY_TOPIC.getProperty(id), id);
        Asked.Won won = (Asked.Won) ChineseReader.of(family, Request.outsideChat(Language.EN), true)
                .read(Input.of(text), parts -> new CheckedHand(parts, Optional.empty()).win(), Asked::text);
        return Topic.Page.of(new Layout(won.score().orElseThrow()).picture(Optional.empty()))
                .withExample("/" + family.id() + " " + text);
    }

    private House house(Settings settings) {
        return House.of(family, settings);
    }
}
