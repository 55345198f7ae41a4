package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** {@code /hand}: a picture from the first game that can read the text. */
public final class HandCommand implements Command {

    private static final Usage USAGE = Usage.of("hand", "pieces", WORDS, List.of("123m456p pon:777z", "AsKd"));

    private final List<HandDrawer> drawers;

    HandCommand(List<HandDrawer> drawers) {
        this.drawers = drawers;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        Ruling drawn = null;
        List<Text> otherReadings = new ArrayList<>();
        List<Refusal> refusals = new ArrayList<>();
        for (HandDrawer drawer : drawers) {
            try {
                Ruling draw = drawer.draw(input, request);
                if (drawn == null) {
                    drawn = draw;
                } else {
                    otherReadings.add(drawer.howToAsk());
                }
            } catch (RefusalException refused) {
                refusals.add(refused.refusal());
            }
        }
        return drawn == null
                ? Collections.max(refusals, Comparator.comparingInt(Refusal::position))
                : noting(otherReadings, drawn);
    }

    /** {@code 2s3s} is bamboo and spades alike, so the reply says how to get the other. */
    private static Ruling noting(List<Text> otherReadings, Ruling drawn) {
        return Ruling.of(() -> drawn.reply().toBuilder().notes(otherReadings).build(), drawn::writeFields);
    }
}
