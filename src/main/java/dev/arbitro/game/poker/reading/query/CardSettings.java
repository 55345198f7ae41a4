package dev.arbitro.game.poker.reading.query;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.GameName;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;

/** What a chat can save about its game of poker. */
public final class CardSettings {

    /** The decks that poker all'italiana may be played with, by their lowest rank. */
    public static final List<Deck> CUT_DECKS = Rank.ALL.subList(0, Rank.EIGHT.ordinal() + 1).stream()
            .map(Deck::new)
            .toList();

    public static final Setting<Variant> GAME = Setting.of(
            "game",
            WORDS,
            Variant.class,
            Ids.of(Variant.HOLDEM),
            name -> Ids.find(Variant.class, name)
                    .or(() -> CardScanner.meaningOf(name, 0, GameName.class).map(GameName::game)));

    public static final Setting<Deck> LOWEST = new Setting<>(
            "lowest",
            WORDS,
            CUT_DECKS.stream().map(CardSettings::idOf).toList(),
            Setting.AUTO,
            id -> CUT_DECKS.stream().filter(deck -> idOf(deck).equals(id)).findAny(),
            CardSettings::idOf);

    public static final Setting<Money> CHIP = new Setting<>(
            "chip",
            WORDS,
            List.of("0.05", "0.25", "0.50", "1", "25", "100"),
            Setting.AUTO,
            typed -> CardScanner.meaningOf("chip:" + typed, 2, Amount.class)
                    .map(amount -> new Money(amount.cents()))
                    .filter(Money::isPositive),
            MoneyFormat.PLAIN::typed);

    private CardSettings() {}

    public static String idOf(Deck deck) {
        return Integer.toString(deck.lowest().value());
    }

    /** The words that pin these rules in a command line, in a chat with these settings. */
    public static String textOf(PokerRules rules, Settings chat) {
        return String.join(" ", gameOf(rules), String.join(" ", WildSettings.wordsFor(rules, chat)))
                .strip();
    }

    public static String textOf(PokerRules rules) {
        return textOf(rules, Settings.NONE);
    }

    public static String gameOf(PokerRules rules) {
        return "game:" + Ids.of(rules.variant())
                + (rules.variant().tableCutsDeck() ? " lowest:" + idOf(rules.deck()) : "");
    }
}
