package dev.arbitro.platform.discord;

import dev.arbitro.core.Upload;
import dev.arbitro.platform.Downloads;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.SlashCommandInteraction;
import okhttp3.HttpUrl;

/** The files that come with commands. They are fetched only from Discord's own hosts, or from the configured API's. */
record Attachments(URI api, Downloads downloads) {
    static final String OPTION = "file";

    private static final Set<String> HOSTS = Set.of("cdn.discordapp.com", "media.discordapp.net");

    Optional<Upload> in(SlashCommandInteraction command) {
        return command.getOptionsByType(OptionType.ATTACHMENT).stream()
                .map(OptionMapping::getAsAttachment)
                .map(file -> new Upload(file.getSize(), () -> open(file.getUrl())))
                .findAny();
    }

    private InputStream open(String url) throws IOException {
        HttpUrl address = HttpUrl.parse(url);
        if (address == null || !isDiscords(address)) {
            throw new IOException("an attachment is not at Discord's address");
        }
        return downloads.open(address);
    }

    private boolean isDiscords(HttpUrl address) {
        HttpUrl own = HttpUrl.get(api.toString());
        return (address.isHttps() && address.port() == 443 && HOSTS.contains(address.host()))
                || (address.scheme().equals(own.scheme())
                        && address.host().equals(own.host())
                        && address.port() == own.port());
    }
}
