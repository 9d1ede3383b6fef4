import { Gift, Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { useCentre } from "../../../hooks/navigation/use-centre";
import { useLanguage } from "../../../hooks/formats/use-language";
import { useRewards } from "../use-rewards";
import { getMissions } from "../../../protocol/rewards/mission-calls";
import { Split, Stack } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Empty } from "../../../ui/layout/placeholder";
import { QueryView } from "../../../widgets/query-view";
import { UnlessExcluded } from "../unless-excluded";
import { useClaim } from "../use-claim";
import { Leaderboard } from "./leaderboard";
import { MissionCard } from "./mission-card";

function Missions(): ReactNode {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { open } = useCentre();
  const query = useQuery(getMissions, { language });
  const waiting = useRewards().data?.waiting ?? [];
  const claiming = useClaim();
  const [chosenId, setChosenId] = useState<string>();

  return (
    <QueryView query={query}>
      {({ list, earlierPrizes }) => {
        const chosen = list.find(({ id }) => id === chosenId) ?? list[0];
        return (
          <Stack>
            {claiming.outlet}
            {earlierPrizes > 0 && (
              <Button icon={Gift} onClick={() => open("rewardCenter")}>
                {t("missions.earlier", { total: earlierPrizes })}
              </Button>
            )}
            {chosen ? (
              <Split>
                <Stack>
                  {list.map((mission) => (
                    <MissionCard
                      key={mission.id}
                      mission={mission}
                      prize={waiting.find(({ id }) => id === mission.reward?.id)}
                      claiming={claiming}
                    />
                  ))}
                </Stack>
                <Leaderboard missions={list} chosen={chosen} onChoose={setChosenId} />
              </Split>
            ) : (
              <Empty icon={Trophy} text={t("missions.none")} />
            )}
          </Stack>
        );
      }}
    </QueryView>
  );
}

export function MissionsPage(): ReactNode {
  return (
    <UnlessExcluded>
      <Missions />
    </UnlessExcluded>
  );
}
