package dev.arbitro.core;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A command as data. Help, Discord's registration, Telegram's menu and autocomplete all come from it.
 *
 * @param option the name of the command's one Discord option
 * @param words has {@code NAME.summary} and {@code NAME.option}, of at most 100 characters, and {@code NAME.help};
 *     it may have {@code NAME.aliases}, and with a keypad it has {@code NAME.pick}
 * @param examples texts without the command's name; each must get a ruling in every language
 * @param subcommands the first words that a platform may offer as commands of their own
 */
public record Usage(
        String name, String option, Bundle words, List<String> examples, Set<Trait> traits, List<Usage> subcommands) {

    /** The subcommand that takes a whole sentence, and is no word of it. */
    public static final String SAY = "say";

    public enum Trait {
        /** It does something of its own when given no text, where others show their help. */
        WORKS_BARE,
        /** Whatever its outcome, it is at least {@link Workload#HEAVY} work. */
        HEAVY,
        /** It reads the chat's games, so its lines must run in order and with a store. */
        KEEPS_SCORE,
        /** It does so only when it is given no text. */
        KEEPS_SCORE_BARE,
        /** It reads an {@link Upload}, which is {@link Workload#SLOW} work that only an admin may ask for. */
        TAKES_FILE,
        /** It is left out of menus and of the list of commands. */
        UNLISTED
    }

    public static Usage of(String name, String option, Bundle words, List<String> examples, Trait... traits) {
        return new Usage(name, option, words, examples, Set.of(traits), List.of());
    }

    public Usage withSubcommands(List<Usage> verbs) {
        return new Usage(name, option, words, examples, traits, verbs);
    }

    /** The same command, as other words describe it. */
    public Usage wordedBy(Bundle other) {
        return other.equals(words)
                ? this
                : new Usage(name, option, other, examplesIn(other, Language.EN), traits, subcommands);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Whether the word, in lower case, is the name or an alias of one of its subcommands. */
    public boolean hasSubcommand(String word) {
        return subcommands.stream()
                .anyMatch(verb -> verb.name.equals(word) || verb.aliases().contains(word));
    }

    public Text summary() {
        return words.say(name + ".summary");
    }

    public Text optionSummary() {
        return words.say(name + ".option");
    }

    public List<Text> help() {
        return words.lines(name + ".help");
    }

    /** Its other names in every language. They stay out of menus. */
    public List<String> aliases() {
        return words.wordsInAnyLanguage(name + ".aliases");
    }

    /** The name for a platform that translates names: its first alias in that language. */
    public String nameIn(Language language) {
        return language == Language.EN
                ? name
                : words.words(name + ".aliases", language).stream().findFirst().orElse(name);
    }

    public String line(String text) {
        return text.isEmpty() ? "/" + name : "/" + name + " " + text;
    }

    /** The example lines as help shows them. A language has its own if its bundle has {@code NAME.own-examples}. */
    public List<Text> shownExamples() {
        return IntStream.range(0, examples.size())
                .<Text>mapToObj(index -> language ->
                        Text.code(line(examplesIn(words, language).get(index))).spans(language))
                .toList();
    }

    private List<String> examplesIn(Bundle bundle, Language language) {
        String key = name + ".own-examples";
        return bundle.words(key, language).isEmpty()
                ? examples
                : bundle.say(key).plain(language).lines().toList();
    }

    public String firstExample() {
        return line(examples.get(0));
    }
}
