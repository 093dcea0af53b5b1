import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import TableSortLabel from '@mui/material/TableSortLabel';
import type { OverviewQuery } from 'backstage-plugin-tofu-workspace-common';
import type { ReactNode } from 'react';

export type Sorting = Required<Pick<OverviewQuery, 'sort' | 'order'>>;

export interface Column<Row> {
  title: string;
  render(row: Row): ReactNode;
  sort?: Sorting['sort'];
  /** Holds names or sentences, and so gets room and may break anywhere. */
  wide?: boolean;
}

export function DataTable<Row>(props: {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  sorting?: Sorting & { onChange(sorting: Sorting): void };
}): JSX.Element {
  const { label, columns, rows, sorting } = props;

  function heading({ title, sort }: Column<Row>): JSX.Element {
    const order = sort && sort === sorting?.sort ? sorting.order : undefined;
    return (
      <TableCell key={title} sortDirection={order}>
        {sort && sorting ? (
          <TableSortLabel
            active={order !== undefined}
            direction={order}
            onClick={() =>
              sorting.onChange({
                sort,
                order: order === 'asc' ? 'desc' : 'asc',
              })
            }
          >
            {title}
          </TableSortLabel>
        ) : (
          title
        )}
      </TableCell>
    );
  }

  return (
    // Focusable, so that a keyboard can scroll it in a narrow window.
    <TableContainer tabIndex={0}>
      <Table
        aria-label={label}
        sx={{
          '&& tr': { bgcolor: 'transparent' },
          '& th, & td': {
            font: 'inherit',
            p: '10px 16px 10px 0',
            verticalAlign: 'top',
            wordBreak: 'normal',
          },
          '& th > span': { verticalAlign: 'top' },
          '& th': { fontWeight: 600, whiteSpace: 'nowrap' },
          '& td': { borderTop: 1, borderColor: 'divider' },
        }}
      >
        <TableHead>
          <TableRow>{columns.map(heading)}</TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={index}>
              {columns.map(({ title, render, wide }) => (
                <TableCell
                  key={title}
                  sx={
                    wide
                      ? {
                          minWidth: 170,
                          maxWidth: 420,
                          overflowWrap: 'anywhere',
                        }
                      : { overflowWrap: 'normal' }
                  }
                >
                  {render(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
