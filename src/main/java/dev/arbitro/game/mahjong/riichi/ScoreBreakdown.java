package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;

/** How a score adds up: its yaku and its fu, each in one line or in full. */
record ScoreBreakdown(Verdict.Score score) {

    /** A limit hand's fu change nothing, so they are left out. */
    List<Text> inShort(List<Text> yaku) {
        Text line = Text.join(", ", yaku).capitalized();
        return score.value().limit().isPresent() ? List.of(line) : List.of(line, fuInShort());
    }

    List<Text> yakuInFull() {
        return score.awards().stream().map(this::inFull).toList();
    }

    List<Text> fuInFull() {
        return score.fu().lines().stream()
                .map(line -> WORDS.say("line", line.fu(), source(line)))
                .toList();
    }

    private Text fuInShort() {
        if (score.fu().total() == Fu.BASE) {
            return WORDS.say("fu.short-pinfu-tsumo", Fu.BASE);
        }
        List<Fu.Line> lines = score.fu().lines();
        boolean isRounded = lines.get(lines.size() - 1).source() == Fu.Source.ROUNDING;
        List<Text> parts = lines.stream()
                .filter(line -> line.source() != Fu.Source.ROUNDING)
                .map(this::inShort)
                .toList();
        return WORDS.say(isRounded ? "fu.short-rounded" : "fu.short", score.fu().total(), Text.join(" + ", parts));
    }

    private Text inShort(Fu.Line line) {
        Group set = line.set();
        Interpretation reading = score.reading();
        Text tiles = Names.ofGroup(set == null ? List.of(reading.pair(), reading.pair()) : set.tiles());
        return WORDS.say("fu.short." + Ids.of(line.source()), line.fu(), tiles, Ids.of(reading.waited()));
    }

    private Text inFull(Award award) {
        HanSource hanSource = award.hanSource();
        boolean reduced = hanSource instanceof Yaku yaku && award.worth() < yaku.closedHan();
        Text named =
                WORDS.say(reduced ? "riichi.award-open" : "riichi.award", Names.of(hanSource), Names.gloss(hanSource));
        if (score.isYakuman()) {
            return award.worth() == 1 ? named : WORDS.say("award.double", named);
        }
        return WORDS.say("line", award.worth(), named);
    }

    private Text source(Fu.Line line) {
        Group set = line.set();
        Interpretation reading = score.reading();
        if (set == null) {
            return WORDS.say("fu." + Ids.of(line.source()), Names.of(reading.pair()), Names.of(reading.waited()));
        }
        boolean byRon = reading.waited() == Wait.SHANPON
                && set.open()
                && set.equals(reading.sets().get(reading.completed()));
        String state = byRon ? "ron" : set.open() ? "open" : "concealed";
        return WORDS.say("fu." + Ids.of(set.shape()) + "." + state, Names.ofGroup(set.tiles()));
    }
}
