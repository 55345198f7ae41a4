package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.mahjong.notation.HandReader;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Outlook;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.List;

/** {@code /waits}: how far a hand is from a win. */
final class WaitsCommand implements Command {
    static final Usage USAGE =
            Usage.of("waits", "tiles", WORDS, List.of("123m456p789s1122z", "23468m3467p55s pon:777z", "3456667p"));

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        Hand hand = HandReader.inPlay(input);
        return hand.size() % 3 == 1
                ? new WaitsRuling(hand, Outlook.of(hand))
                : new DiscardsRuling(hand, Shanten.of(hand), Discard.allOf(hand));
    }

    @Override
    public Hints hints(Input input, Request request) {
        return TileHints.WAITS.on(input);
    }
}
