package dev.arbitro.platform.discord;

import dev.arbitro.core.Fix;
import dev.arbitro.core.reply.RenderedReply;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.dv8tion.jda.api.EmbedBuilder;
import net.dv8tion.jda.api.entities.MessageEmbed;

/** All of a reply but its title, as embeds. A long one continues in a second, and what is left after that is cut from the end. */
final class Embeds {

    static final String PICTURE = "ruling.png";

    private static final String CUT = "\n…";

    /** Short enough that the first embed is well filled before a line no longer fits. */
    private static final int MAX_LINE_LENGTH = 2000;

    private Embeds() {}

    static List<MessageEmbed> of(RenderedReply rendered, int color, boolean withPicture) {
        int room = MessageEmbed.EMBED_MAX_LENGTH_BOT
                - rendered.commandLine().orElse("").length();
        List<EmbedBuilder> embeds = new ArrayList<>(List.of(new EmbedBuilder()));
        for (String line : linesOf(rendered)) {
            StringBuilder description = last(embeds).getDescriptionBuilder();
            room -= line.length() + 1;
            if (room < CUT.length()) {
                description.append(CUT);
                break;
            }
            if (description.length() + line.length() + CUT.length() >= MessageEmbed.DESCRIPTION_MAX_LENGTH) {
                embeds.add(new EmbedBuilder());
                description = last(embeds).getDescriptionBuilder();
            }
            description.append(description.isEmpty() ? "" : "\n").append(line);
        }
        rendered.commandLine().ifPresent(last(embeds)::setFooter);
        if (withPicture) {
            last(embeds).setImage("attachment://" + PICTURE);
        }
        return embeds.stream()
                .filter(embed -> !embed.isEmpty())
                .map(embed -> embed.setColor(color).build())
                .toList();
    }

    /** The command line that {@link #of} put in the footer, which is where a button finds its hand. */
    static String commandLineOf(List<MessageEmbed> embeds) {
        MessageEmbed.Footer footer = embeds.isEmpty() ? null : last(embeds).getFooter();
        return footer == null ? "" : Objects.requireNonNullElse(footer.getText(), "");
    }

    /** The line that a button acts on. A fix's is in the text. */
    static String lineFor(String change, List<MessageEmbed> embeds) {
        return embeds.stream()
                .flatMap(embed ->
                        Fix.lineOfButton(change, Objects.requireNonNullElse(embed.getDescription(), "")).stream())
                .findAny()
                .orElseGet(() -> commandLineOf(embeds));
    }

    private static List<String> linesOf(RenderedReply rendered) {
        List<String> lines = new ArrayList<>();
        for (RenderedReply.Block block : rendered.blocks()) {
            int first = lines.size();
            block.heading()
                    .ifPresent(heading ->
                            // It is bold as a whole, and a second pair of stars would end the first.
                            lines.add("**" + Markdown.within(MAX_LINE_LENGTH, heading.withBold(false)) + "**"));
            block.lines().forEach(line -> lines.add(Markdown.within(MAX_LINE_LENGTH, line)));
            if (first > 0) {
                lines.set(first, "\n" + lines.get(first));
            }
        }
        return lines;
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }
}
