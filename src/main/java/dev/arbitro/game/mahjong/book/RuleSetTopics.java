package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.RuleSetName;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.HandPayments;
import dev.arbitro.game.mahjong.rules.table.TablePreset;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An entry for each rule set, for the house rules, and for three players. */
final class RuleSetTopics {

    /** 4 han 30 fu, and a red five: the rule sets pay it differently. */
    private static final String DISPUTED = "234m 567m 406p 88p 67s +5s riichi";

    private static final String FOUR_HAN = "234m 567m 456p 88p 67s +5s riichi dora:1m";
    private static final String THREE_PLAYERS = "999m 234p 678p 22s 67s +8s";

    private RuleSetTopics() {}

    static List<Topic> all() {
        Stream<Topic> others = Stream.of(
                houseRule("kuitan", RuleOption.OPEN_TANYAO, "666m 345p 88p 56s +7s chi:234m"),
                houseRule("kiriage", RuleOption.KIRIAGE, FOUR_HAN + " kiriage:on"),
                Topic.of("sanma", WORDS, RuleSetTopics::sanma).withFocus(Topic.Focus.VARIANT),
                Topic.of(
                        "kita",
                        WORDS,
                        () -> Topic.Page.of(new Example(THREE_PLAYERS).picture(Example.panel("kita", "44z")))
                                .withExample("/riichi " + THREE_PLAYERS + " riichi kita:2")));
        return Stream.concat(Stream.of(RulePreset.values()).map(RuleSetTopics::topic), others)
                .toList();
    }

    /** The names of the rule sets that meet a condition. */
    static List<Text> namesOf(Predicate<RiichiRules> condition) {
        return Stream.of(RulePreset.values())
                .filter(preset -> condition.test(preset.rules()))
                .map(Names::of)
                .toList();
    }

    static Text having(RuleOption option) {
        return Text.and(namesOf(rules -> rules.has(option)));
    }

    static Text having(TableRule rule) {
        return Text.and(Stream.of(RulePreset.values())
                .filter(preset -> TablePreset.of(preset).has(rule))
                .map(Names::of)
                .toList());
    }

    static Text whereItHolds(RuleOption option) {
        return WORDS.say("worth.where", having(option));
    }

    private static Topic topic(RulePreset preset) {
        // The id tenhou is the yakuman's.
        String id = preset == RulePreset.TENHOU ? "tenhou-rules" : Ids.of(preset);
        return Topic.of(
                        id,
                        WORDS,
                        () -> Example.ofWin(DISPUTED + " rules:" + Ids.of(preset))
                                .withFacts(
                                        List.of(options(preset, true), options(preset, false), UmaChart.line(preset))))
                .withSynonyms(
                        preset == RulePreset.TENHOU
                                ? List.of()
                                : RiichiScanner.VOCABULARY.wordsFor(new RuleSetName(preset)))
                .withFocus(Topic.Focus.VARIANT);
    }

    private static Text options(RulePreset preset, boolean played) {
        List<Text> names = Stream.of(RuleOption.values())
                .filter(option -> preset.rules().has(option) == played)
                .map(option -> WORDS.say("option." + Ids.of(option)))
                .toList();
        return WORDS.say(played ? "option.with" : "option.without", Text.join(", ", names));
    }

    private static Topic houseRule(String id, RuleOption option, String example) {
        return Topic.of(id, WORDS, () -> Example.ofWin(example).withFacts(List.of(whereItHolds(option))));
    }

    private static Topic.Page sanma() {
        Players three = Players.THREE;
        List<Tile> removed =
                Tile.KINDS.stream().filter(tile -> !three.playsWith(tile)).toList();
        Payment tsumo = Payment.of(Value.of(Limit.MANGAN), false, true, 0, three);
        return Topic.Page.of(new Example(THREE_PLAYERS).picture(Example.panel("removed", Notation.of(removed))))
                .withFigures(
                        Tile.COPIES * (Tile.KINDS.size() - removed.size()),
                        Payment.forHonba(1, three),
                        Text.and(
                                RulePreset.allFor(three).stream().map(Names::of).toList()),
                        tsumo.sum(),
                        HandPayments.notenTotal(three.count()))
                .withExample("/riichi " + THREE_PLAYERS + " riichi tsumo players:3");
    }
}
