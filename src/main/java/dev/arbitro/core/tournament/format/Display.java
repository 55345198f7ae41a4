package dev.arbitro.core.tournament.format;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import java.util.List;

/** A contest in words, pictures and JSON. The replies lack their buttons, and the clock. */
public interface Display {

    Reply.Builder show();

    /** Confirms the latest entry. */
    Reply.Builder confirm(Order order, Text said);

    /** Answers a verb that only reads. */
    Reply.Builder answer(Order order);

    /** What an entry did, in one line. It may no longer stand. */
    Text wording(String entry);

    /** Where it stands, in a line or two. */
    List<Text> summary();

    /** The buttons of a tournament that is open: those that are always in view, and the others. */
    List<Step.Choice<Order>> choices(Choices choices);

    List<Step.Choice<Order>> moreChoices(Choices choices);

    void write(Json json);

    /** Writes the fields of an {@link #answer} besides. */
    default void write(Order order, Json json) {}
}
