package dev.arbitro.game.poker.keypad;

import static dev.arbitro.game.poker.keypad.KeypadWords.WORDS;

import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The wild cards of a keypad. After its key, the next card names a wild rank and is not dealt.
 *
 * @param options as in a command line
 */
record WildKeys(List<String> options, boolean isChoosing) {

    static final WildKeys NONE = new WildKeys(List.of(), false);

    private static final String CHOOSE = "wild";

    /** The options that a dialogue may have begun with. They have no key to see. */
    private static final Pattern OPTION =
            Pattern.compile("wild:(?:off|[\\dJQKA♠♣♦♥,]+)|jokers:[12]|bug|(?:copies|natural):o(?:n|ff)");

    /** Empty for a key that is not about wilds. */
    Optional<WildKeys> after(String key, Deck deck) {
        if (key.equals(CHOOSE)) {
            return Optional.of(new WildKeys(options, !isChoosing));
        }
        Optional<String> option = isChoosing
                ? CardKeys.find(key, deck).map(card -> "wild:" + CardNames.index(card.rank()))
                : Optional.of(key).filter(OPTION.asMatchPredicate());
        return option.map(word -> {
            List<String> changed = new ArrayList<>(options);
            if (!changed.remove(word)) {
                changed.add(word);
            }
            return new WildKeys(changed, false);
        });
    }

    Action key() {
        return Keys.key(Keys.marked(WORDS.say("key.wild"), isChoosing), CHOOSE);
    }

    Text questionOr(Text usual) {
        return isChoosing ? WORDS.say("wild.ask") : usual;
    }

    List<Text> lines() {
        return options.isEmpty() ? List.of() : List.of(Text.code(String.join(" ", options)));
    }
}
