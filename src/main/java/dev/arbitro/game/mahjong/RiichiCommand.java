package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.mahjong.notation.RiichiQuery;
import dev.arbitro.game.mahjong.notation.RiichiReader;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import java.util.List;
import java.util.Optional;

/** {@code /riichi}: full Japanese scoring. */
final class RiichiCommand implements Command {
    static final Usage USAGE = Usage.of(
            "riichi",
            "hand",
            WORDS,
            List.of(
                    "234m567p2245s chi:678m +3s tsumo dealer dora:1s",
                    "123m456p23789s55z +1s riichi seat:W round:S dora:4z ura:2m",
                    "1133m5577p22s446z +6z tsumo honba:2 sticks:1 rules:ema"));

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        RiichiQuery query = RiichiReader.read(input);
        Hearing hearing = Hearing.of(query, RuleChoice.of(query.table(), request));
        if (hearing.verdict() instanceof Verdict.Score score) {
            return new RiichiRuling(hearing, score);
        }
        return hearing.verdict() instanceof Verdict.NoYaku noYaku
                ? RiichiRefusals.noYaku(hearing, noYaku.reading(), input.end())
                : RiichiRefusals.incomplete(query, input.end());
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return Changes.apply(RiichiReader.read(input), change).map(RiichiQuery::text);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return TileHints.RIICHI.on(input);
    }
}
