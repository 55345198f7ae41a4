package dev.arbitro.core.tournament.format;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.function.Supplier;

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
    List<Step.Choice<Order>> choices();

    /** The supplier gives the chat's players who have not entered. */
    List<Step.Choice<Order>> moreChoices(Supplier<List<Participant>> others);

    void write(Json json);

    /** Writes the fields of an {@link #answer} besides. */
    default void write(Order order, Json json) {}
}
