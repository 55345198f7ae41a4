package dev.arbitro.platform.discord;

import dev.arbitro.platform.Backoff;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.StopSignal;
import java.io.IOException;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.utils.SessionControllerAdapter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives JDA the gateway that the configured API names, and starts each session within the day's budget. */
final class GatewaySessions extends SessionControllerAdapter {

    private static final Logger LOG = LoggerFactory.getLogger(GatewaySessions.class);

    private final DiscordApi api;
    private final DiscordApi.Gateway gateway;
    private final StopSignal stop;

    GatewaySessions(DiscordApi api, DiscordApi.Gateway gateway, StopSignal stop) {
        this.api = api;
        this.gateway = gateway;
        this.stop = stop;
    }

    /** JDA's own answer is a constant, which would connect to the real Discord whatever the API's address. */
    @Override
    public String getGateway() {
        return gateway.url();
    }

    @Override
    public ShardedGateway getShardedGateway(JDA jda) {
        return new ShardedGateway(gateway.url(), gateway.shards(), gateway.concurrency());
    }

    /** JDA comes here for every new session, but not to resume one, which Discord does not count. */
    @Override
    public void appendSession(SessionConnectNode node) {
        super.appendSession(node instanceof Paced ? node : new Paced(node, this));
    }

    @Override
    public void removeSession(SessionConnectNode node) {
        super.removeSession(node instanceof Paced ? node : new Paced(node, this));
    }

    /** Returns false if the bot was stopped meanwhile. */
    private boolean awaitBudget() {
        Backoff backoff = new Backoff();
        do {
            try {
                IdentifyBudget budget = api.gateway().budget();
                if (!budget.pause().isZero()) {
                    LOG.warn(
                            "Discord allows {} more sessions today, so the next waits {} s",
                            budget.remaining(),
                            budget.pause().toSeconds());
                }
                return stop.pause(budget.pause());
            } catch (IOException e) {
                LOG.warn("Discord cannot be reached: {}", e.toString());
            } catch (FatalConfigException tokenRefused) {
                // The gateway will refuse it too, and that ends the bot.
                return true;
            }
        } while (stop.pause(backoff.next()));
        return false;
    }

    private record Paced(SessionConnectNode node, GatewaySessions sessions) implements SessionConnectNode {

        @Override
        public void run(boolean isLast) throws InterruptedException {
            if (sessions.awaitBudget()) {
                node.run(isLast);
            }
        }

        @Override
        public boolean isReconnect() {
            return node.isReconnect();
        }

        @Override
        public JDA getJDA() {
            return node.getJDA();
        }

        @Override
        public JDA.ShardInfo getShardInfo() {
            return node.getShardInfo();
        }
    }
}
