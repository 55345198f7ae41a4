package dev.arbitro.core;

import dev.arbitro.core.log.League;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game's commands and settings.
 *
 * @param id its value in {@code /settings games:}, which is stored and so never renamed
 * @param words has {@code title.ID}, its heading in help, and {@code title.ID.short}, and may have {@code title.ID.aliases}
 * @param drawer its part in {@code /hand}, if it has pieces to draw
 * @param chapter its part in {@code /rules}
 * @param leagues its parts in {@code /standings}
 * @param borrowed the names of other games' commands that serve this one too
 */
public record Game(
        String id,
        Bundle words,
        List<Command> commands,
        List<Setting<?>> settings,
        Optional<HandDrawer> drawer,
        Optional<Chapter> chapter,
        List<League> leagues,
        List<String> borrowed) {

    public static Game of(String id, Bundle words, Command... commands) {
        return new Game(
                id, words, List.of(commands), List.of(), Optional.empty(), Optional.empty(), List.of(), List.of());
    }

    public Game withSettings(Setting<?>... own) {
        return new Game(id, words, commands, List.of(own), drawer, chapter, leagues, borrowed);
    }

    public Game withDrawer(HandDrawer own) {
        return new Game(id, words, commands, settings, Optional.of(own), chapter, leagues, borrowed);
    }

    public Game withChapter(Chapter own) {
        return new Game(id, words, commands, settings, drawer, Optional.of(own), leagues, borrowed);
    }

    public Game withLeagues(List<League> own) {
        return new Game(id, words, commands, settings, drawer, chapter, own, borrowed);
    }

    public Game borrowing(String... names) {
        return new Game(id, words, commands, settings, drawer, chapter, leagues, List.of(names));
    }

    public Text title() {
        return words.say("title." + id);
    }

    /** For a button. */
    public Text shortTitle() {
        return words.say("title." + id + ".short");
    }

    /** Those of its own commands, and then of the borrowed ones. */
    public List<String> commandNames() {
        return Stream.concat(commands.stream().map(command -> command.usage().name()), borrowed.stream())
                .toList();
    }

    public boolean uses(Usage command) {
        return commandNames().contains(command.name());
    }

    /** Shared wording as a chat meets it that plays only this game, whose words may have its keys after {@code only.ID}. */
    public Bundle alone(Bundle shared) {
        return words.over(shared, "only." + id + ".");
    }

    /** Two games may share an alias, which then names both. */
    public boolean isCalled(String word) {
        return id.equals(word)
                || words.wordsInAnyLanguage("title." + id + ".aliases").contains(word);
    }
}
