package dev.arbitro.game.mahjong.reading.scan;

import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.TileLexer;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.stream.Stream;

/** Puts together the words and the notation of riichi mahjong. */
public final class RiichiScanner {
    public static final Vocabulary VOCABULARY = Vocabulary.load(RiichiScanner.class, RiichiScanner::parse);

    private RiichiScanner() {}

    /** A scanner for a command that has these words of its own too. */
    public static Scanner with(Lexer... own) {
        Stream<Lexer> riichi = Stream.of(new TileLexer(VOCABULARY), ShortHan::at, VOCABULARY, HandWord.VOCABULARY);
        return new Scanner(Stream.concat(Stream.of(own), riichi).toArray(Lexer[]::new));
    }

    private static Meaning parse(String name) {
        String[] parts = name.split(":", -1);
        return switch (parts[0]) {
            case "preset" ->
                new RuleSetName(Ids.find(RulePreset.class, parts[1]).orElseThrow());
            case "limit" ->
                new LimitName(
                        Ids.find(Limit.class, parts[1]).orElseThrow(),
                        parts.length > 2 ? Integer.parseInt(parts[2]) : 1);
            case "yaku" -> new YakuName(YakuName.withId(parts[1]).orElseThrow());
            default -> Ids.find(RiichiWord.class, name).orElseThrow();
        };
    }
}
