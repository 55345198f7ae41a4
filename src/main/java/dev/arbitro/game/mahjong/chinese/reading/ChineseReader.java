package dev.arbitro.game.mahjong.chinese.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.reading.scan.asking.Asking;

/** The reader of a text that is about one hand and nothing else. */
public final class ChineseReader {
    private static final Scanner SCANNER = ChineseGrammar.scanner(Asking.VOCABULARY);

    private ChineseReader() {}

    public static Reader<ChineseGrammar> of(Family family, Request request, boolean mustHaveTiles) {
        House house = House.of(family, request.settings());
        return Reader.of(SCANNER, terms -> {
            ChineseGrammar hand = new ChineseGrammar(terms, request.language(), house, mustHaveTiles);
            terms.each(hand::step);
            terms.takeAll(Asking::goesWithAnyHand);
            return hand;
        });
    }
}
