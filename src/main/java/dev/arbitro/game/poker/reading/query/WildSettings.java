package dev.arbitro.game.poker.reading.query;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.reading.scan.WildRule;
import dev.arbitro.game.poker.rules.Card;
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
            WildSettings::cards,
            WildSettings::idOf);

    public static final Setting<Integer> JOKERS = new Setting<>(
            "jokers",
            WORDS,
            List.of("0", "1", "2"),
            "0",
            typed -> ruleOf("jokers:" + typed, WildRule.Jokers.class).map(WildRule.Jokers::count),
            String::valueOf);

    public static final Setting<Boolean> BUG = onOrOff("bug");
    public static final Setting<Boolean> COPIES = onOrOff("copies");
    public static final Setting<Boolean> NATURAL = onOrOff("natural");

    private WildSettings() {}

    /** The options that give just these wilds, in a chat with these settings. */
    public static List<String> wordsFor(Wilds wilds, Settings chat) {
        if (wilds.isNone()) {
            boolean hasSaved = !chat.find(WILD).orElse(Set.of()).isEmpty()
                    || chat.find(JOKERS).orElse(0) > 0
                    || chat.find(BUG).orElse(false);
            return hasSaved ? List.of(NONE) : List.of();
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
        wordFor(COPIES, wilds.copies(), chat).ifPresent(words::add);
        wordFor(NATURAL, wilds.natural(), chat).ifPresent(words::add);
        return words;
    }

    private static Optional<String> wordFor(Setting<Boolean> rule, boolean isOn, Settings chat) {
        return Optional.of(rule.key() + ":" + rule.writer().apply(isOn))
                .filter(word -> isOn || chat.find(rule).orElse(false));
    }

    /** With no other suit letter to settle it, a {@code c} is not read. */
    private static Optional<Set<Card>> cards(String typed) {
        return ruleOf("wild:" + typed, WildRule.Named.class)
                .map(WildRule.Named::cards)
                .flatMap(named -> {
                    List<Notation> notations = named.stream()
                            .flatMap(card -> card.notation().stream())
                            .distinct()
                            .toList();
                    boolean isClear = notations.size() == 1
                            || (notations.isEmpty() && named.stream().noneMatch(TypedCard::hasAmbiguousSuit));
                    Notation notation = notations.isEmpty() ? Notation.ENGLISH : notations.get(0);
                    return Optional.of(named.stream()
                                    .flatMap(card -> card.everyCard(notation).stream())
                                    .collect(Collectors.toSet()))
                            .filter(unused -> isClear);
                });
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
                typed -> ruleOf(key + ":" + typed, WildRule.Switch.class).map(WildRule.Switch::isOn),
                isOn -> isOn ? "on" : OFF);
    }

    private static <R extends WildRule> Optional<R> ruleOf(String option, Class<R> kind) {
        List<Term> terms = CardScanner.WITH_STAKES.scan(Input.of(option));
        return terms.size() == 1 ? terms.get(0).as(kind) : Optional.empty();
    }
}
