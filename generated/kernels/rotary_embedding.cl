// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, start: int64, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_d806c182c794fb9564327d94(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    float s0,
    float n13,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[0];
    long v9 = (long)v5 + v8;
    float v10 = (float)v9;
    float v11 = (float)v7;
    float v12 = -v11;
    float v14 = v12 / n13;
    float v15 = pow(s0, v14);
    float v16 = v10 * v15;
    int v18 = v5 * n17 + v7;
    a0[v18] = v16;
}

// Check 1, forward (x: float32, rank 3, start: int64, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_060fded752892a0326611501(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    __global const float* restrict a1,
    int n19,
    int n20,
    int n21,
    int n22,
    __global const float* restrict a2,
    int n26,
    int n30,
    int n31,
    int n32,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    int v17 = v13 * n16 + (-1);
    float v18 = (float)v17;
    int v23 = v5 * n19 + v9 * n20 - v13 * n21 + v15 + n22;
    float v24 = a1[v23];
    float v25 = v18 * v24;
    int v27 = v9 * n26 + v15;
    float v28 = a2[v27];
    float v29 = sin(v28);
    int v33 = v5 * n30 + v9 * n31 + v13 * n32 + v15;
    float v34 = a1[v33];
    float v35 = cos(v28);
    float v36 = v34 * v35;
    float v37 = v25 * v29 + v36;
    a0[v33] = v37;
}

// Check 1, backward (x: float32, rank 3, start: int64, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_4d4c1ecdc916ce43b4ba185a(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    int n17,
    int n18,
    int n19,
    __global const float* restrict a2,
    int n22,
    int n27,
    int n30,
    int n31,
    int n32,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    int v20 = v5 * n16 + v9 * n17 - v13 * n18 + v15 + n19;
    float v21 = a1[v20];
    int v23 = v9 * n22 + v15;
    float v24 = a2[v23];
    float v25 = sin(v24);
    float v26 = v21 * v25;
    int v28 = - v13 * n27 + 1;
    float v29 = (float)v28;
    int v33 = v5 * n30 + v9 * n31 + v13 * n32 + v15;
    float v34 = a1[v33];
    float v35 = cos(v24);
    float v36 = v34 * v35;
    float v37 = v26 * v29 + v36;
    a0[v33] = v37;
}
