package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Ids;
import dev.arbitro.core.Request;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Table;
import dev.arbitro.game.mahjong.rules.riichi.RuleSet;
import java.util.Optional;

/** The rule set in force, and who chose it. */
record RuleChoice(RuleSet set, Source source) {
    enum Source {
        TEXT,
        CHAT,
        DEFAULT
    }

    static RuleChoice of(Table table, Request request) {
        if (table.ruleSet().isPresent()) {
            return new RuleChoice(table.ruleSet().get(), Source.TEXT);
        }
        return request.settings()
                .find(MahjongGame.RULES)
                .map(set -> new RuleChoice(set, Source.CHAT))
                .orElse(new RuleChoice(MahjongGame.RULES.fallback(), Source.DEFAULT));
    }

    /** How a reply states the choice, unless the player has just made it. */
    Optional<Text> assumption() {
        return source == Source.TEXT
                ? Optional.empty()
                : Optional.of(WORDS.say("assumed.rules." + Ids.of(source), Names.of(set)));
    }
}
