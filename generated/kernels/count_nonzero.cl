// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: bool, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_76c14270295745b7e7eb14d2(
    int n1,
    int n6,
    __global const uchar* restrict a1,
    int n7,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i5 * n7 + i3;
        int v9 = (int)(a1[v8]) != 0;
        int v10 = v9 ? 1 : 0;
        acc4 = acc4 + (long)v10;
    }
    a0[i3] = acc4;
}
