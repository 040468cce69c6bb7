// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_62057c9e0da7ce0ea1406c1e(
    int n1,
    int n7,
    __global const float* restrict a1,
    int n8,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    int acc5 = 0;
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i3 * n8 + i6;
        float v10 = a1[v9];
        int v11 = (!(acc4 >= v10)) & (acc4 == acc4);
        acc4 = v11 ? v10 : acc4;
        acc5 = v11 ? i6 : acc5;
    }
    long v12 = (long)acc5;
    a0[i3] = v12;
}
