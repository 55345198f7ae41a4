package dev.arbitro.game.poker.reading.query;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.reading.scan.WildRule;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Wilds;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a chat can save about its wild cards, and the words that pin them in a command line. */
public final class WildSettings {

    private static final String OFF = "off";

    /** Sets aside the wild cards and jokers that the chat has saved. */
    public static final String NONE = "wild:" + OFF;

    public static final Setting<Set<Card>> WILD = new Setting<>(
            "wild",
            WORDS,
            List.of(OFF, "deuces", "one-eyed-jacks", "3,9"),
            OFF,
            typed -> CardScanner.meaningOf("wild:" + typed, 0, WildRule.Named.class)
                    .flatMap(WildSettings::cards),
            WildSettings::idOf);

    public static final Setting<Integer> JOKERS = new Setting<>(
            "jokers",
            WORDS,
            List.of("0", "1", "2"),
            "0",
            typed -> CardScanner.meaningOf("jokers:" + typed, 0, WildRule.Jokers.class)
                    .map(WildRule.Jokers::count),
            String::valueOf);

    public static final Setting<Boolean> BUG = onOrOff("bug");
    public static final Setting<Boolean> COPIES = onOrOff("copies");
    public static final Setting<Boolean> NATURAL = onOrOff("natural");

    private WildSettings() {}

    /** The options that give just these wilds, in a chat with these settings. */
    public static List<String> wordsFor(PokerRules rules, Settings chat) {
        Wilds wilds = rules.wilds();
        if (wilds.isNone()) {
            boolean hasSaved = !chat.find(WILD).orElse(Set.of()).isEmpty()
                    || chat.find(JOKERS).orElse(0) > 0
                    || chat.find(BUG).orElse(false);
            return hasSaved && rules.variant().takesWilds() ? List.of(NONE) : List.of();
        }
        List<String> words = new ArrayList<>();
        if (!wilds.cards().isEmpty()) {
            words.add("wild:" + idOf(wilds.cards()));
        }
        if (wilds.jokers() > 0) {
            words.add("jokers:" + wilds.jokers());
        }
        if (wilds.bug()) {
            words.add(BUG.key());
        }
        for (Setting<Boolean> rule : List.of(COPIES, NATURAL)) {
            boolean isOn = rule.equals(COPIES) ? wilds.copies() : wilds.natural();
            if (isOn || chat.find(rule).orElse(false)) {
                words.add(rule.key() + ":" + rule.writer().apply(isOn));
            }
        }
        return words;
    }

    /** Empty where the suit letters are of both notations, or leave it open what {@code c} is. */
    private static Optional<Set<Card>> cards(WildRule.Named named) {
        List<Set<Card>> readings = Stream.of(Notation.values())
                .filter(notation ->
                        named.cards().stream().allMatch(card -> card.notation().orElse(notation) == notation))
                .map(notation -> named.cards().stream()
                        .flatMap(card -> card.everyCard(notation).stream())
                        .collect(Collectors.toSet()))
                .distinct()
                .toList();
        return readings.size() == 1 ? Optional.of(readings.get(0)) : Optional.empty();
    }

    private static String idOf(Set<Card> cards) {
        Wilds wilds = new Wilds(cards, 0, false, false, false);
        return cards.isEmpty()
                ? OFF
                : Stream.concat(
                                wilds.ranks().stream().map(CardNames::index),
                                wilds.singleCards().stream().map(CardNames::symbols))
                        .collect(Collectors.joining(","));
    }

    private static Setting<Boolean> onOrOff(String key) {
        return new Setting<>(
                key,
                WORDS,
                List.of("on", OFF),
                OFF,
                typed -> CardScanner.meaningOf(key + ":" + typed, 0, WildRule.Switch.class)
                        .map(WildRule.Switch::isOn),
                isOn -> isOn ? "on" : OFF);
    }
}
