package dev.arbitro.game.mahjong.chinese.reading;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.rules.Flower;

/** The words that the two families have beside the names of their fan and their switches. */
enum ChineseWord implements Meaning {
    FLOWERS,
    SEASONS,
    /** "Flower" with no number is one. */
    SINGULAR,
    /** After a number: points, or faan. */
    POINTS,
    PLUS,
    INCLUDING,
    TWICE;

    static final Vocabulary VOCABULARY = Vocabulary.load(ChineseWord.class, ChineseWord::meaningOf);

    /** A flower or a season by its own name. */
    record FlowerName(Flower flower) implements Meaning {}

    private static Meaning meaningOf(String name) {
        return Ids.find(ChineseWord.class, name)
                .<Meaning>map(word -> word)
                .or(() -> Ids.find(HandWord.class, name))
                .orElseGet(() -> new FlowerName(Ids.find(Flower.class, name).orElseThrow()));
    }
}
