import { PackageCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useCount } from "../../hooks/formats/use-count";
import { useMoney } from "../../hooks/formats/use-formats";
import {
  type Goods,
  MAX_DELIVERY_LENGTH,
  MAX_QUANTITY,
  redeemGoods,
} from "../../protocol/rewards/point-calls";
import { Hint } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Figures } from "../../ui/data/figures";
import { Alert } from "../../ui/form/alert";
import { Modal } from "../../ui/overlays/modal";
import { Outcome } from "../../ui/layout/outcome";
import { Picture } from "../../ui/media/picture";
import { Field } from "../../widgets/form/fields-form";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./points.module.css";
import { SpendForm } from "./spend-form";
import { readWholeNumber, useTypedNumber } from "./whole-number";

function Price({
  goods,
  quantity,
}: {
  readonly goods: Goods;
  readonly quantity: number;
}): ReactNode {
  const { t } = useTranslation();
  const [count, money] = [useCount(), useMoney()];
  return (
    <Figures
      figures={[
        { label: t("points.pointsRequirement"), value: count(goods.points * quantity) },
        { label: t("points.amountRequirement"), value: money(goods.amount * quantity) },
      ]}
    />
  );
}

function TypedPrice({ goods }: { readonly goods: Goods }): ReactNode {
  return (
    <Price goods={goods} quantity={Math.min(useTypedNumber("quantity", "1") || 1, MAX_QUANTITY)} />
  );
}

interface GoodsDialogProps {
  readonly goods: Goods;
  readonly owned: number;
  readonly onRefused: () => void;
  readonly onClose: () => void;
}

/** The goods' details, and the form that redeems them. */
export function GoodsDialog({ goods, owned, onRefused, onClose }: GoodsDialogProps): ReactNode {
  const { t } = useTranslation();
  const count = useCount();
  const redeeming = useCommand(redeemGoods);
  const [redeemed, setRedeemed] = useState<number>();
  // Events may tell of the spent points and stock before the reply does. The form must stay until then.
  const [hasTried, setTried] = useState(false);
  const { id, name, description, imageUrl, points, amount, stock } = goods;

  function obstacleTo(quantity: number): string | undefined {
    if (quantity > stock) return t("errors.out_of_stock");
    return quantity * points > owned ? t("errors.insufficient_points") : undefined;
  }

  function check(typed: string): string | undefined {
    const quantity = readWholeNumber(typed);
    return quantity < 1 || quantity > MAX_QUANTITY
      ? t("points.wholeNumber", { min: 1, max: MAX_QUANTITY })
      : obstacleTo(quantity);
  }

  if (redeemed !== undefined) {
    return (
      <Modal title={name} onClose={onClose}>
        <Outcome
          icon={PackageCheck}
          tone="neutral"
          figure={`× ${redeemed}`}
          title={t("points.statuses.pending")}
          text={t("points.rules.review")}
        />
        <Button autoFocus size="large" onClick={onClose}>
          {t("common.done")}
        </Button>
      </Modal>
    );
  }

  const obstacle = hasTried ? undefined : obstacleTo(1);
  return (
    <Modal size="wide" title={name} onClose={onClose}>
      <div className={styles.about}>
        <Picture src={imageUrl} className={styles.art} />
        <div>
          <p>{description}</p>
          <Hint>
            {t("points.left", { stock: count(stock) })} · {t("points.current")}: {count(owned)}
          </Hint>
        </div>
      </div>
      <ErrorAlert error={redeeming.error} />
      {obstacle ? (
        <>
          <Price goods={goods} quantity={1} />
          <Alert>{obstacle}</Alert>
        </>
      ) : (
        <SpendForm
          action={t("points.redeem")}
          onRefused={onRefused}
          onSpend={async ({ quantity: typed, delivery, paymentPassword }) => {
            const quantity = readWholeNumber(typed);
            setTried(true);
            await redeeming.submit({
              goodsId: id,
              quantity,
              price: { points, amount },
              delivery,
              paymentPassword,
            });
            setRedeemed(quantity);
          }}
        >
          <div className={styles.order}>
            <Field
              name="quantity"
              inputMode="numeric"
              autoComplete="off"
              maxLength={4}
              defaultValue="1"
              label={t("points.quantity")}
              check={check}
            />
            <TypedPrice goods={goods} />
          </div>
          <Field
            name="delivery"
            label={t("points.delivery")}
            hint={t("points.deliveryHint")}
            maxLength={MAX_DELIVERY_LENGTH}
          />
        </SpendForm>
      )}
    </Modal>
  );
}
