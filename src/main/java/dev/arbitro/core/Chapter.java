package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;

/** A game's part of the rule book. Making one must load nothing: it is asked for its sections at the first look-up. */
public interface Chapter {

    /** Topics that the index lists together. */
    record Section(Text heading, List<Topic> topics) {}

    List<Section> sections();

    /** Those that the book's index shows. */
    default List<Section> listed() {
        return sections();
    }

    /** Whether a chat means this chapter by a word that another has too, as the families of mahjong share "half flush". */
    default boolean isPlayedUnder(Settings settings) {
        return true;
    }

    /**
     * Answers a question that sets topics against each other, such as which of two hands wins.
     *
     * @param mentioned this chapter's topics that the text names
     */
    default Optional<Ruling> compare(List<Topic> mentioned, Input input, Request request) {
        return Optional.empty();
    }
}
