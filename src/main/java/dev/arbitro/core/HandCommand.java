package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** {@code /hand}: a picture from the first game that can read the text. */
record HandCommand(List<Sketcher> sketchers) implements Command {

    private static final Usage USAGE = Usage.of("hand", "pieces", Bundle.CORE, List.of("123m456p pon:777z", "AsKd"));

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        Ruling drawn = null;
        List<Text> otherReadings = new ArrayList<>();
        List<Refusal> refusals = new ArrayList<>();
        for (Sketcher sketcher : sketchers) {
            try {
                Ruling sketch = sketcher.sketch(input, request);
                if (drawn == null) {
                    drawn = sketch;
                } else {
                    otherReadings.add(sketcher.howToAsk());
                }
            } catch (Refused refused) {
                refusals.add(refused.refusal());
            }
        }
        return drawn == null
                ? Collections.max(refusals, Comparator.comparingInt(Refusal::position))
                : new Sketch(drawn, otherReadings);
    }

    /** {@code 2s3s} is bamboo and spades alike, so the reply says how to get the other. */
    private record Sketch(Ruling drawn, List<Text> otherReadings) implements Ruling {

        @Override
        public Reply reply() {
            Reply.Builder reply = drawn.reply().toBuilder();
            otherReadings.forEach(reply::note);
            return reply.build();
        }

        @Override
        public void writeFields(Json json) {
            drawn.writeFields(json);
        }
    }
}
